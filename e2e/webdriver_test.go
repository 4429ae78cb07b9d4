package e2e

import (
	"bufio"
	"bytes"
	"encoding/json"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"strconv"
	"strings"
	"testing"
)

// driver is a browser other than Chromium, driven over WebDriver.
type driver struct {
	t       *testing.T
	session string // its address
	origin  string
}

// program finds one that a test needs, or skips the test.
func program(t *testing.T, name, advice string) string {
	t.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") == "true" {
		t.Fatalf("this test needs %s: %s", name, advice)
	} else if err != nil {
		t.Skipf("this test needs %s: %s", name, advice)
	}
	return path
}

func runUntilTheEnd(t *testing.T, command *exec.Cmd) {
	t.Helper()
	must(t, command.Start())
	t.Cleanup(func() {
		_ = command.Process.Signal(os.Interrupt)
		_ = command.Wait()
	})
}

func openFirefox(t *testing.T, origin string) *driver {
	t.Helper()
	options := map[string]any{
		"binary": program(t, "firefox-esr", "apt install firefox-esr"), "args": []string{"-headless"},
		"prefs": map[string]any{"network.dns.disabled": true, "intl.accept_languages": "en"},
	}
	command := exec.Command(program(t, "geckodriver", "conda-forge has it"))
	return startDriver(t, command, origin, map[string]any{"moz:firefoxOptions": options})
}

// openWebKit gives it a screen of its own, since it has no headless mode.
func openWebKit(t *testing.T, origin string) *driver {
	t.Helper()
	command := exec.Command(program(t, "WebKitWebDriver", "apt install webkit2gtk-driver"))
	screen := exec.Command(program(t, "Xvfb", "apt install xvfb"), "-displayfd", "1", "-nolisten", "tcp")
	output, err := screen.StdoutPipe()
	must(t, err)
	runUntilTheEnd(t, screen)
	display, err := bufio.NewReader(output).ReadString('\n')
	must(t, err)
	command.Env = append(os.Environ(), "DISPLAY=:"+strings.TrimSpace(display), "HOME="+t.TempDir(), "WEBKIT_DISABLE_COMPOSITING_MODE=1", "NO_AT_BRIDGE=1")
	return startDriver(t, command, origin, map[string]any{})
}

func startDriver(t *testing.T, command *exec.Cmd, origin string, capabilities map[string]any) *driver {
	t.Helper()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	must(t, err)
	must(t, listener.Close())
	command.Args = append(command.Args, "--host=127.0.0.1", "--port="+strconv.Itoa(listener.Addr().(*net.TCPAddr).Port))
	runUntilTheEnd(t, command)

	d := &driver{t: t, session: "http://" + listener.Addr().String(), origin: origin}
	eventually(t, "the driver", func() bool { return d.call(http.MethodGet, "/status", nil, nil) == nil })
	var session struct{ SessionID string }
	must(t, d.call(http.MethodPost, "/session", map[string]any{"capabilities": map[string]any{"alwaysMatch": capabilities}}, &session))
	d.session += "/session/" + session.SessionID
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(d.eval(`location.href + " shows: " + document.body.innerText.slice(0, 600)`))
		}
		_ = d.call(http.MethodDelete, "", nil, nil)
	})
	return d
}

func (d *driver) call(method, path string, parameters, result any) error {
	var body bytes.Buffer
	if parameters != nil {
		must(d.t, json.NewEncoder(&body).Encode(parameters))
	}
	request, err := http.NewRequest(method, d.session+path, &body)
	must(d.t, err)
	response, err := (&http.Client{Timeout: patience}).Do(request)
	if err != nil {
		return err
	}
	defer func() { _ = response.Body.Close() }()
	var answer struct{ Value json.RawMessage }
	if err := json.NewDecoder(response.Body).Decode(&answer); err != nil || response.StatusCode != http.StatusOK {
		return fmt.Errorf("%s answered %s: %s", path, response.Status, answer.Value)
	}
	if result == nil {
		return nil
	}
	return json.Unmarshal(answer.Value, result)
}

func (d *driver) visit(path string) {
	d.t.Helper()
	must(d.t, d.call(http.MethodPost, "/url", map[string]string{"url": d.origin + path}, nil))
}

// eval is "" for an expression that fails.
func (d *driver) eval(expression string) (text string) {
	_ = d.call(http.MethodPost, "/execute/sync", map[string]any{"script": "return String(" + expression + ")", "args": []any{}}, &text)
	return text
}

func (d *driver) wait(selector string) {
	d.t.Helper()
	eventually(d.t, selector, func() bool {
		return d.eval(fmt.Sprintf(`document.readyState === "complete" && !document.querySelector(".htmx-request:not(#stream)") && !!document.querySelector(%q)`, selector)) == "true"
	})
}

// use clicks an element or types into it, once that can be done.
func (d *driver) use(selector, action string, parameters map[string]string) {
	d.t.Helper()
	d.wait(selector)
	eventually(d.t, action+" on "+selector, func() bool {
		var element map[string]string
		_ = d.call(http.MethodPost, "/element", map[string]string{"using": "css selector", "value": selector}, &element)
		for _, id := range element {
			return d.call(http.MethodPost, "/element/"+id+"/"+action, parameters, nil) == nil
		}
		return false
	})
}

func (d *driver) click(selector string) {
	d.t.Helper()
	d.use(selector, "click", map[string]string{})
}

// submit types into a field and presses Enter.
func (d *driver) submit(selector, text string) {
	d.t.Helper()
	d.use(selector, "value", map[string]string{"text": text + "\uE007"})
}
