module github.com/homeward-go/homeward/web/browsertest

go 1.25.0

require (
	github.com/go-rod/rod v0.116.2
	github.com/homeward-go/homeward v0.0.0
	github.com/stretchr/testify v1.12.1
)

require (
	github.com/rs/cors v1.11.1 // indirect
	github.com/ysmood/fetchup v0.2.3 // indirect
	github.com/ysmood/goob v0.4.0 // indirect
	github.com/ysmood/got v0.40.0 // indirect
	github.com/ysmood/gson v0.7.3 // indirect
	github.com/ysmood/leakless v0.9.0 // indirect
	go.etcd.io/bbolt v1.5.0 // indirect
	go.yaml.in/yaml/v3 v3.0.5 // indirect
	golang.org/x/sys v0.47.0 // indirect
	golang.org/x/text v0.41.0 // indirect
	golang.org/x/time v0.15.0 // indirect
)

replace github.com/homeward-go/homeward => ../..
