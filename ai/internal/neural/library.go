package neural

import (
	"encoding/binary"
	"errors"
	"fmt"
	"hash/crc32"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/homeward-go/homeward/variant"
)

// A Library holds networks by the [Key] that each was trained for.
type Library map[string]*Network

// General is the key of the network for all other games.
const General = ""

// Key returns the text of the rules without the options that one network
// covers: who plays, who begins, and whether they play on.
func Key(r variant.Rules) string {
	return strings.Join(slices.DeleteFunc(strings.Fields(r.String()), func(field string) bool {
		key, _, _ := strings.Cut(field, "=")
		return key == "players" || key == "seats" || key == "play-on" || key == "roll-off"
	}), " ")
}

// A file is the header; for each network its key, a line end, the number of
// its rows in 2 bytes and its weights in 2 bytes each; and a CRC-32 of all that.
// Numbers are little-endian. The version stands for the inputs and layers too:
// see inputsOfVersion.
const (
	magic  = "homeward weights "
	header = magic + "3\n"
	// unit is the weight that is stored as 1.
	unit = 1.0 / 2048
)

// Encode returns the library as a file, with its weights rounded.
func (l Library) Encode() []byte {
	data := []byte(header)
	for _, key := range slices.Sorted(maps.Keys(l)) {
		weights := l[key].weights
		data = binary.LittleEndian.AppendUint16(append(data, key+"\n"...), uint16(len(weights)))
		for i := range weights {
			for _, w := range &weights[i] {
				stored := max(math.MinInt16, min(math.Round(float64(w)/unit), math.MaxInt16))
				data = binary.LittleEndian.AppendUint16(data, uint16(int16(stored)))
			}
		}
	}
	return binary.LittleEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
}

// Checksum returns the checksum that a sound file ends with.
func Checksum(file []byte) uint32 { return binary.LittleEndian.Uint32(file[len(file)-crc32.Size:]) }

var errDamaged = errors.New("the weights are damaged or cut short")

// Decode reads what Encode wrote, in this or an earlier version.
func Decode(data string) (Library, error) {
	if !strings.HasPrefix(data, magic) {
		return nil, fmt.Errorf("not a file of weights: it does not start with %q", magic)
	}
	number, _, _ := strings.Cut(data[len(magic):], "\n")
	version := slices.Index([]string{"1", "2", "3"}, number) + 1
	if version == 0 {
		return nil, errors.New("the weights are of a version that this release cannot read")
	}
	end := len(data) - crc32.Size
	if end < len(header) || crc32.ChecksumIEEE([]byte(data[:end])) != binary.LittleEndian.Uint32([]byte(data[end:])) {
		return nil, errDamaged
	}
	l := Library{}
	for rest := data[len(header):end]; rest != ""; {
		var key string
		if key, rest, _ = strings.Cut(rest, "\n"); len(rest) < 2 {
			return nil, errDamaged
		}
		next := func() uint16 {
			n := uint16(rest[0]) | uint16(rest[1])<<8
			rest = rest[2:]
			return n
		}
		rows := int(next())
		if len(rest) < 2*width*rows {
			return nil, errDamaged
		}
		var weights []row
		for range rows {
			for lacks(version, len(weights)) {
				weights = append(weights, row{})
			}
			var read row
			for j := range read {
				read[j] = float32(int16(next())) * unit
			}
			weights = append(weights, read)
		}
		if len(weights) < placesAt {
			return nil, errDamaged
		}
		l[key] = &Network{slices.Clone(weights)}
	}
	if len(l) == 0 {
		return nil, errDamaged
	}
	return l, nil
}
