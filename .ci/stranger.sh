# Sourced by the steps that bring a stranger's game to another language.

# stranger FOLDER makes a module there of bind/testdata/stranger. Call it from the checkout's root.
stranger() (
  module=$(go list -m) checkout=$PWD
  cp -R bind/testdata/stranger "$1"
  cd "$1" || exit
  go mod init example.com/you 2>/dev/null
  go mod edit -require "$module@v0.0.0" -replace "$module=$checkout"
  cp "$checkout/go.sum" .
  go list -mod=mod -deps . >/dev/null
)

# blocks LANGUAGE EXTENSION FILE... writes each block of that language to doc1.EXTENSION and so on.
blocks() {
  awk -v fence="\`\`\`$1" -v extension="$2" '
    /^```/ { file = $0 == fence ? "doc" ++n "." extension : ""; next }
    file { print >file }
  ' "${@:3}"
}
