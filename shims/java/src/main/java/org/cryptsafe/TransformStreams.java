package org.cryptsafe;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.security.GeneralSecurityException;
import java.util.function.Supplier;

/** The adapters' stand-ins for cipher streams. Either one runs in either direction, and may be made before {@code init}. */
final class TransformStreams {
    private static final int READ_SIZE = 8192;

    private TransformStreams() {}

    static final class Input extends InputStream {
        private final InputStream in;
        private final Supplier<Transform> transform;
        private final ByteQueue ready = new ByteQueue();
        private final byte[] buffer = new byte[READ_SIZE];
        private IOException failure;
        private boolean ended;

        Input(InputStream in, Supplier<Transform> transform) {
            this.in = in;
            this.transform = transform;
        }

        @Override
        public int read() throws IOException {
            return hasMore() ? ready.take(1)[0] & 0xff : -1;
        }

        @Override
        public int read(byte[] bytes, int from, int length) throws IOException {
            Streams.checkRange(bytes, from, length);
            if (length == 0) {
                return 0;
            }
            return hasMore() ? ready.moveTo(bytes, from, length) : -1;
        }

        @Override
        public int available() {
            return ready.size();
        }

        @Override
        public void close() throws IOException {
            if (!ended) {
                ended = true;
                failure = new IOException("the stream is closed");
                transform.get().reset();
            }
            in.close();
        }

        private boolean hasMore() throws IOException {
            while (ready.size() == 0 && !ended) {
                int count = in.read(buffer);
                if (count >= 0) {
                    transform.get().update(buffer, 0, count);
                    ready.add(transform.get().ready.takeAll());
                } else {
                    finish();
                }
            }
            // Again at each read, so that a damaged message never looks as if it had ended.
            if (failure != null) {
                throw failure;
            }
            return ready.size() > 0;
        }

        private void finish() {
            ended = true;
            try {
                ready.add(transform.get().doFinal(Bytes.EMPTY, 0, 0));
            } catch (GeneralSecurityException | RuntimeException e) {
                failure = new IOException(e);
            }
        }
    }

    static final class Output extends OutputStream {
        private final OutputStream out;
        private final Supplier<Transform> transform;
        private boolean failed;
        private boolean closed;

        Output(OutputStream out, Supplier<Transform> transform) {
            this.out = out;
            this.transform = transform;
        }

        @Override
        public void write(int b) throws IOException {
            write(new byte[] {(byte) b}, 0, 1);
        }

        @Override
        public void write(byte[] bytes, int from, int length) throws IOException {
            checkUsable();
            transform.get().update(bytes, from, length);
            if (transform.get().ready.size() > 0) {
                // Stays set if the write throws: output is lost, so the message must not look complete.
                failed = true;
                out.write(transform.get().ready.takeAll());
                failed = false;
            }
        }

        @Override
        public void flush() throws IOException {
            if (!closed) {
                out.flush();
            }
        }

        @Override
        public void close() throws IOException {
            if (closed) {
                return;
            }
            try (OutputStream target = out) {
                checkUsable();
                target.write(transform.get().doFinal(Bytes.EMPTY, 0, 0));
                target.flush();
            } catch (GeneralSecurityException e) {
                throw new IOException(e);
            } finally {
                closed = true;
                transform.get().reset();
            }
        }

        private void checkUsable() throws IOException {
            if (closed || failed) {
                throw new IOException(closed ? "the stream is closed" : "the message is incomplete: a write failed");
            }
        }
    }
}
