"""Adding another device by a link or its QR code."""
