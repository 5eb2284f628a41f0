"""Files in; plain values out, each with its position."""
