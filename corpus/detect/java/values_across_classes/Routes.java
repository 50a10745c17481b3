package values_across_classes;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import javax.crypto.spec.SecretKeySpec;

class Routes {
    private static boolean always = true;
    private int five = 5;
    private String member;
    static String shared;

    interface Sink {
        void take(String data) throws Exception;
    }

    static class KeySink implements Sink {
        @Override
        public void take(String data) {
            if (data != null) {
                new SecretKeySpec(data.getBytes(StandardCharsets.UTF_8), "AES");
            }
        }
    }

    static class Box {
        String value;
    }

    private boolean yes() {
        return true;
    }

    void foldedFlags(String input) {
        String data;
        if (always && five == 5 && yes()) {
            data = input;
        } else {
            data = "sixteen byte key";
        }
        new SecretKeySpec(data.getBytes(StandardCharsets.UTF_8), "AES");
    }

    void loopOnce(String input) {
        String data = "sixteen byte key";
        while (true) {
            data = input;
            break;
        }
        new SecretKeySpec(data.getBytes(StandardCharsets.UTF_8), "AES");
    }

    void readOrEmpty(java.io.BufferedReader reader) {
        String data = "";
        try {
            data = reader.readLine();
        } catch (IOException e) {
            System.err.println(e);
        }
        new SecretKeySpec(data.getBytes(StandardCharsets.UTF_8), "AES");
    }

    void dispatch(String input) throws Exception {
        Sink sink = new KeySink();
        sink.take("sixteen byte key"); // expect: M2K
        sink.take(input);
    }

    void boxed() {
        Box box = new Box();
        box.value = "sixteen byte key";
        unbox(box); // expect: M2K
    }

    private void unbox(Box box) {
        new SecretKeySpec(box.value.getBytes(StandardCharsets.UTF_8), "AES");
    }

    void asObject() {
        cast((Object) "sixteen byte key"); // expect: M2K
    }

    private void cast(Object data) {
        new SecretKeySpec(((String) data).getBytes(StandardCharsets.UTF_8), "AES");
    }

    void inArray(String input) {
        String[] all = new String[5];
        all[2] = "sixteen byte key";
        all[3] = input;
        third(all); // expect: M2K
        fourth(all);
    }

    private void third(String[] all) {
        new SecretKeySpec(all[2].getBytes(StandardCharsets.UTF_8), "AES");
    }

    private void fourth(String[] all) {
        new SecretKeySpec(all[3].getBytes(StandardCharsets.UTF_8), "AES");
    }

    void inVector() {
        java.util.Vector<String> all = new java.util.Vector<>(5);
        all.add(0, "sixteen byte key");
        all.add(1, "sixteen byte key");
        removed(all); // expect: M2K
    }

    private void removed(java.util.Vector<String> all) {
        new SecretKeySpec(all.remove(1).getBytes(StandardCharsets.UTF_8), "AES");
    }

    void viaMember(String input) {
        member = "sixteen byte key";
        member = input;
        useMember();
    }

    private void useMember() {
        new SecretKeySpec(member.getBytes(StandardCharsets.UTF_8), "AES");
    }

    void viaStatic() {
        shared = "sixteen byte key";
        useStatic();
    }

    private void useStatic() {
        new SecretKeySpec(shared.getBytes(StandardCharsets.UTF_8), "AES"); // expect: M2K
    }
}
