package names_imports;

/** Its folder is not its package, and it shares its file. */
class Primary {}

class Secondary {
    static final String NAME = "RC4";
}
