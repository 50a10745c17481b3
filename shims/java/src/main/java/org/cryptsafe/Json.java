package org.cryptsafe;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A strict reader of JSON (RFC 8259) for key files, since the JDK has none.
 *
 * <p>Values are Map, List, String, Boolean, Long for a short integer, Double for another number, and {@link #NULL}.
 * Errors give a position and never quote the text, which is secret.
 */
final class Json {
    static final Object NULL = new Object();

    private static final int MAX_DEPTH = 64;
    private static final Pattern NUMBER = Pattern.compile("-?(?:0|[1-9][0-9]*+)(?:\\.[0-9]++)?(?:[eE][-+]?[0-9]++)?");
    private static final Pattern SHORT_INTEGER = Pattern.compile("-?[0-9]{1,18}");
    private static final Pattern CODE_UNIT = Pattern.compile("[0-9a-fA-F]{4}");
    private static final String ESCAPES = "\"\\/bfnrt";
    private static final String ESCAPED = "\"\\/\b\f\n\r\t";

    private final String text;
    private int position;

    private Json(String text) {
        this.text = text;
    }

    static Object parse(String text) {
        Json json = new Json(text);
        Object value = json.value(0);
        json.skipSpace();
        if (json.position != text.length()) {
            throw json.error("text follows the value");
        }
        return value;
    }

    private Object value(int depth) {
        if (depth > MAX_DEPTH) {
            throw error("it is nested too deeply");
        }
        if (accept("{")) {
            return object(depth);
        }
        if (accept("[")) {
            return array(depth);
        }
        if (accept("\"")) {
            return string();
        }
        if (accept("true")) {
            return true;
        }
        if (accept("false")) {
            return false;
        }
        return accept("null") ? NULL : number();
    }

    private Map<String, Object> object(int depth) {
        Map<String, Object> members = new LinkedHashMap<>();
        if (accept("}")) {
            return members;
        }
        do {
            expect("\"");
            String name = string();
            expect(":");
            if (members.put(name, value(depth + 1)) != null) {
                throw error("a member name is repeated");
            }
        } while (accept(","));
        expect("}");
        return members;
    }

    private List<Object> array(int depth) {
        List<Object> items = new ArrayList<>();
        if (accept("]")) {
            return items;
        }
        do {
            items.add(value(depth + 1));
        } while (accept(","));
        expect("]");
        return items;
    }

    private String string() {
        StringBuilder string = new StringBuilder();
        for (char c = nextInString(); c != '"'; c = nextInString()) {
            string.append(c == '\\' ? escape() : c);
        }
        return string.toString();
    }

    private char nextInString() {
        if (position == text.length() || text.charAt(position) < ' ') {
            throw error("a string is not closed");
        }
        return text.charAt(position++);
    }

    private char escape() {
        char kind = nextInString();
        if (kind == 'u') {
            return (char) Integer.parseInt(match(CODE_UNIT, "four hexadecimal digits"), 16);
        }
        if (ESCAPES.indexOf(kind) < 0) {
            throw error("an escape is unknown");
        }
        return ESCAPED.charAt(ESCAPES.indexOf(kind));
    }

    private Object number() {
        String number = match(NUMBER, "a value");
        if (SHORT_INTEGER.matcher(number).matches()) {
            return Long.valueOf(number);
        }
        return Double.valueOf(number);
    }

    private String match(Pattern pattern, String expected) {
        Matcher matcher = pattern.matcher(text).region(position, text.length());
        if (!matcher.lookingAt()) {
            throw error("expected " + expected);
        }
        position = matcher.end();
        return matcher.group();
    }

    private boolean accept(String token) {
        skipSpace();
        boolean found = text.startsWith(token, position);
        if (found) {
            position += token.length();
        }
        return found;
    }

    private void expect(String token) {
        if (!accept(token)) {
            throw error("expected " + token);
        }
    }

    private void skipSpace() {
        while (position < text.length() && " \t\r\n".indexOf(text.charAt(position)) >= 0) {
            position++;
        }
    }

    private BadKeyException error(String problem) {
        long line = 1 + text.chars().limit(position).filter(c -> c == '\n').count();
        return new BadKeyException(
                position == text.length() ? "the JSON is cut short" : "bad JSON on line " + line + ": " + problem);
    }
}
