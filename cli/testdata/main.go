package main

import _ "example.com/you/ur"
import "github.com/homeward-go/homeward/cli"

func main() { cli.Main() }
