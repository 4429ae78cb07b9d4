package server

import (
	"fmt"
	"io/fs"
	"net"
	"net/netip"
	"net/url"
	"slices"
	"strings"
)

// virtualInterfaces begin the names of networks that no phone is on.
var virtualInterfaces = []string{"docker", "br-", "veth", "virbr", "vmnet", "vboxnet", "vEthernet", "utun", "tun"}

func parseBaseURL(text string) (string, error) {
	if text = strings.TrimSpace(text); text == "" {
		return "", nil
	}
	base, err := url.Parse(text)
	if err != nil || base.Scheme != "http" && base.Scheme != "https" || base.Hostname() == "" ||
		strings.Trim(base.Path, "/") != "" || base.RawQuery != "" || base.Fragment != "" || base.User != nil {
		return "", fmt.Errorf("--base-url takes a scheme and a host with no path, such as https://games.example.org, not %q", text)
	}
	// Spelt as browsers spell the Origin header, with which it is compared.
	usualPort := map[string]string{"http": ":80", "https": ":443"}[base.Scheme]
	return base.Scheme + "://" + strings.TrimSuffix(strings.ToLower(base.Host), usualPort), nil
}

func parseProxies(texts []string) (networks []netip.Prefix, err error) {
	for _, text := range texts {
		text = strings.TrimSpace(text)
		network, err := netip.ParsePrefix(text)
		if ip, bad := netip.ParseAddr(text); bad == nil {
			network, err = ip.Prefix(ip.BitLen())
		}
		if err != nil {
			return nil, fmt.Errorf("--trusted-proxies takes addresses or networks, such as 127.0.0.1,10.0.0.0/8, not %q", text)
		}
		networks = append(networks, network.Masked())
	}
	return networks, nil
}

// ownURL is the address to open on the machine itself.
func ownURL(bound netip.AddrPort) string {
	if bound.Addr().Unmap().IsUnspecified() {
		return fmt.Sprintf("http://localhost:%d", bound.Port())
	}
	return urlOf(bound.Addr(), bound.Port())
}

// localNetworkURL is the address for other devices, or "" if they cannot connect.
func localNetworkURL(bound netip.AddrPort, machine []netip.Addr) string {
	if !bound.Addr().Unmap().IsUnspecified() {
		machine = []netip.Addr{bound.Addr()}
	}
	usable := slices.DeleteFunc(slices.Clone(machine), func(ip netip.Addr) bool { return !ip.IsGlobalUnicast() })
	if len(usable) == 0 {
		return ""
	}
	return urlOf(slices.MinFunc(usable, func(a, b netip.Addr) int { return remoteness(a) - remoteness(b) }), bound.Port())
}

// remoteness puts first the addresses that home and school routers give out.
func remoteness(ip netip.Addr) int {
	switch ip = ip.Unmap(); {
	case !ip.Is4():
		return 3
	case !ip.IsPrivate():
		return 2
	case ip.As4()[0] != 192:
		return 1
	}
	return 0
}

func urlOf(ip netip.Addr, port uint16) string {
	return "http://" + netip.AddrPortFrom(ip.Unmap(), port).String()
}

// inContainer reports whether this machine's addresses are a container's, which no phone can reach.
func inContainer(root fs.FS) bool {
	return slices.ContainsFunc([]string{".dockerenv", "run/.containerenv", "var/run/secrets/kubernetes.io"}, func(mark string) bool {
		_, err := fs.Stat(root, mark)
		return err == nil
	})
}

// machineAddresses lists this machine's addresses. Where there are none, links keep the one that a visitor used.
func machineAddresses(root fs.FS) []netip.Addr {
	if inContainer(root) {
		return nil
	}
	var found []netip.Addr
	networks, _ := net.Interfaces()
	for _, network := range networks {
		virtual := slices.ContainsFunc(virtualInterfaces, func(prefix string) bool { return strings.HasPrefix(network.Name, prefix) })
		if virtual || network.Flags&net.FlagRunning == 0 {
			continue
		}
		addresses, _ := network.Addrs()
		for _, address := range addresses {
			if prefix, err := netip.ParsePrefix(address.String()); err == nil {
				found = append(found, prefix.Addr())
			}
		}
	}
	return found
}
