from .backend import Cipher as Engine
from .backend import quick
