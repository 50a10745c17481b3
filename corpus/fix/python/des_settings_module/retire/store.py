import base64

import cryptsafe


def _top_up(data):
	n = 8 - len(data) % 8
	return data + bytes([n]) * n


def protect(secret: bytes, text: str) -> str:
	# secret is not used yet, see the backlog
	key = cryptsafe.key_from_env("CRYPTSAFE_KEY")
	out = cryptsafe.encrypt(_top_up(text.encode("utf-8")), key)
	return base64.b64encode(out).decode()


def recover(secret: bytes, token: str) -> str:
	raw = base64.b64decode(token)
	key = cryptsafe.key_from_env("CRYPTSAFE_KEY")
	out = cryptsafe.decrypt(raw, key)
	return out[:len(out) - out[-1]].decode("utf-8")
