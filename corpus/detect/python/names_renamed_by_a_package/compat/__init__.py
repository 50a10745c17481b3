from ._engines import *
