// Release builds an archive of Parlour for each system, and their checksums. Run it by "make release".
package main

import (
	"crypto/sha256"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/alecthomas/kong"
)

type release struct {
	Version string   `required:"" help:"What \"parlour version\" will say."`
	Out     string   `default:"dist" help:"The folder for the archives."`
	Targets []string `default:"linux/amd64,linux/arm64,darwin/amd64,darwin/arm64,windows/amd64" help:"The systems to build for."`
}

func main() {
	var r release
	kong.Parse(&r).FatalIfErrorf(r.run())
}

func (r release) run() error {
	if packs, _ := filepath.Glob("static/pack/built/*.wasm*"); len(packs) == 0 {
		return errors.New(`there is no offline pack: run "go generate ." first`)
	}
	if err := os.MkdirAll(r.Out, 0o755); err != nil {
		return err
	}
	var sums string
	for _, target := range r.Targets {
		system, processor, _ := strings.Cut(target, "/")
		files, err := r.contents(system, processor)
		if err != nil {
			return fmt.Errorf("%s: %w", target, err)
		}
		name, packed, err := archive(fmt.Sprintf("parlour-%s-%s-%s", r.Version, system, processor), system == "windows", files)
		if err := errors.Join(err, os.WriteFile(filepath.Join(r.Out, name), packed, 0o644)); err != nil {
			return err
		}
		sums += fmt.Sprintf("%x  %s\n", sha256.Sum256(packed), name)
	}
	fmt.Print(sums)
	return os.WriteFile(filepath.Join(r.Out, "SHA256SUMS"), []byte(sums), 0o644)
}

// contents is the program, the manual, and the licences of all that the program holds.
func (r release) contents(system, processor string) (map[string][]byte, error) {
	program := map[bool]string{false: "parlour", true: "parlour.exe"}[system == "windows"]
	built := filepath.Join(r.Out, program)
	defer func() { _ = os.Remove(built) }()
	goTool := func(args ...string) ([]byte, error) {
		command := exec.Command("go", args...)
		command.Env, command.Stderr = append(os.Environ(), "CGO_ENABLED=0", "GOOS="+system, "GOARCH="+processor), os.Stderr
		return command.Output()
	}
	if _, err := goTool("build", "-trimpath", "-ldflags", "-s -w -X main.version="+r.Version, "-o", built, "."); err != nil {
		return nil, err
	}
	modules, err := goTool("list", "-deps", "-f", "{{with .Module}}{{if not .Main}}{{.Path}} {{.Dir}}{{end}}{{end}}", ".")
	if err != nil {
		return nil, err
	}
	sources, err := papers(".", string(modules))
	if err != nil {
		return nil, err
	}
	sources[program] = built
	files := map[string][]byte{}
	for name, source := range sources {
		if files[name], err = os.ReadFile(source); err != nil {
			return nil, err
		}
	}
	return files, nil
}

// papers maps names in the archive to files. Each line of modules is a module's path and its folder.
func papers(project, modules string) (map[string]string, error) {
	sources := map[string]string{}
	for line := range strings.Lines(modules) {
		module, folder, _ := strings.Cut(strings.TrimSpace(line), " ")
		entries, _ := os.ReadDir(folder)
		for _, entry := range entries {
			if !entry.IsDir() && isLicence(entry.Name()) {
				sources["licences/"+module+"/"+entry.Name()] = filepath.Join(folder, entry.Name())
			}
		}
	}
	return sources, fs.WalkDir(os.DirFS(project), ".", func(name string, entry fs.DirEntry, err error) error {
		top, _, _ := strings.Cut(name, "/")
		switch {
		case err != nil || entry.IsDir():
		case top == "docs" || name == "README.md" || name == "CHANGELOG.md" || name == "LICENSE":
			sources[name] = filepath.Join(project, name)
		case (top == "static" || top == "models") && isLicence(entry.Name()):
			sources["licences/"+name] = filepath.Join(project, name)
		}
		return err
	})
}

func isLicence(name string) bool {
	name = strings.ToUpper(name)
	return strings.HasPrefix(name, "LICEN") || strings.HasPrefix(name, "NOTICE") || strings.HasPrefix(name, "COPYING")
}
