package org.cipherfix.soot;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.stream.JsonWriter;
import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.StringWriter;
import java.util.Base64;
import java.util.List;

/**
 * Answers each line of standard input with one line of standard output, until the input ends.
 *
 * <p>A request is {@code ID KEY CLASS METHOD}, followed by {@code class BYTES} or {@code dex BYTES} for a file that has
 * not been sent under that key. Classes and methods go by their position in the file, and bytes are in Base64. The
 * answer is {@code ID body JSON} (see {@link Listing}), {@code ID failed CAUSE}, or {@code ID resend} if the file is
 * no longer at hand.
 */
public final class Main {
    private static final long KEPT_BYTES = 96L << 20;

    private final Inputs inputs;

    private Main(long keptBytes) {
        inputs = new Inputs(keptBytes);
    }

    public static void main(String[] arguments) throws IOException {
        OutputStream answers = System.out;
        System.setOut(System.err);
        serve(System.in, answers, KEPT_BYTES);
    }

    static void serve(InputStream input, OutputStream output, long keptBytes) throws IOException {
        Main main = new Main(keptBytes);
        BufferedReader requests = new BufferedReader(new InputStreamReader(input, ISO_8859_1));
        for (String line = requests.readLine(); line != null; line = requests.readLine()) {
            if (!line.isEmpty()) {
                String[] words = line.split(" ");
                output.write((words[0] + " " + main.answer(words) + "\n").getBytes(UTF_8));
                output.flush();
            }
        }
    }

    private String answer(String[] words) throws IOException {
        try {
            Session.prepare();
            if (words.length > 4) {
                byte[] content = Base64.getDecoder().decode(words[5]);
                inputs.add(words[1], words[4].equals("dex") ? new DexMethods(content) : new ClassMethods(content));
            }
            Inputs.Input file = inputs.get(words[1]);
            return file == null ? "resend" : body(file.list(Integer.parseInt(words[2]), Integer.parseInt(words[3])));
        } catch (RuntimeException | AssertionError | LinkageError | VirtualMachineError failure) {
            Session.discard();
            Throwable cause = failure;
            while (cause.getCause() != null) {
                cause = cause.getCause();
            }
            // Soot's messages quote statements, and so may hold a key.
            return "failed " + cause.getClass().getSimpleName();
        }
    }

    private static String body(List<?> listing) throws IOException {
        StringWriter text = new StringWriter();
        write(new JsonWriter(text), listing);
        return "body " + text;
    }

    private static void write(JsonWriter json, Object value) throws IOException {
        if (value instanceof List) {
            json.beginArray();
            for (Object item : (List<?>) value) {
                write(json, item);
            }
            json.endArray();
        } else if (value instanceof Number) {
            json.value(((Number) value).longValue());
        } else {
            json.value((String) value);
        }
    }
}
