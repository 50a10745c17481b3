"""How many steps each kind of search may take. A step is one answer worked out, so results repeat on any machine.

A value whose search runs out is unknown. Raising these finds a little more, and costs time in proportion.
"""

QUESTION = 6000  # one value, in one context
DETAIL = 250  # a size, a lookup key, the object that a store goes to
BRANCH = 150  # the least that one of many alternatives gets
BYTES_PER_STEP = 150  # of a file that has to be parsed
UNKNOWN = 24  # a search that meets unknowns seldom ends at a constant, so it runs out sooner
UNKNOWN_INSTANCE = 8  # the same, for one of a project's classes
CONDITION = 220  # most have nothing to do with cryptography, and may stay undecided
OVERLOAD = 1000  # an argument that tells overloads apart
PASSING_CALL = 600  # what a call on the way runs
CANDIDATE = 500  # whether a call of the right name is a caller
CALLER = 220  # added for each caller, where all are searched at once
ALL_CALLERS = 500_000  # listing them, to climb to each
FUNCTION_VALUE = 2000  # where a function that is passed around is called
REACHING = 2000  # whether a chain of calls can run
PLAIN_CALL = 110  # added for each call of a chain
FRUITLESS = 3000  # climbing that shows nothing
FINDING = 1500  # added for each finding on the way
ARGUMENT = 2500  # whether a caller passes anything of interest
USES = 3000  # where an object goes
KEY_OF_IV = 800  # the key that an IV is used with
DIGEST_USES = 700  # where a digest goes
NAME = 150  # whether a name is a library's
OBJECT = 1000  # where the operations of a library object are called
LIBRARY_VALUE = 4000  # where a library function that is passed around is called
