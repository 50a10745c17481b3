from . import security
from .security import *
