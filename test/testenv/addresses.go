package testenv

import "net"

// FreeAddresses returns that many different loopback addresses on which nothing listens.
func FreeAddresses(count int) (addresses []string, err error) {
	for range count {
		listener, err := net.ListenTCP("tcp", &net.TCPAddr{IP: net.IPv4(127, 0, 0, 1)})
		if err != nil {
			return nil, err
		}
		defer listener.Close()
		addresses = append(addresses, listener.Addr().String())
	}
	return addresses, nil
}
