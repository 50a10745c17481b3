package org.cryptsafe;

import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.CopyOption;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.AclEntry;
import java.nio.file.attribute.AclEntryPermission;
import java.nio.file.attribute.AclEntryType;
import java.nio.file.attribute.AclFileAttributeView;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Arrays;
import java.util.Collections;
import java.util.EnumSet;
import java.util.Set;

/** Reads key files, and writes them whole or not at all. A null passphrase stands for none. */
final class KeyFiles {
    private static final FileAttribute<?> OWNER_ONLY =
            PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------"));

    private KeyFiles() {}

    static SafeKey load(Path path, char[] passphrase) throws IOException {
        refuseDirectory(path);
        byte[] buffer = new byte[KeyText.MAX_LENGTH + 1];
        try (InputStream in = Files.newInputStream(path)) {
            byte[] bytes = Arrays.copyOf(buffer, Streams.fill(in, buffer));
            return KeyText.from(path.toString(), () -> KeyText.parse(KeyText.decode(bytes), passphrase));
        }
    }

    /** Writes {@code keyText}, which is an encoding of {@code key}. */
    static void save(LabelledKey key, String keyText, Path path, CopyOption... options) throws IOException {
        for (CopyOption option : options) {
            if (option != StandardCopyOption.REPLACE_EXISTING) {
                throw new IllegalArgumentException("the only option for saving a key is REPLACE_EXISTING");
            }
        }
        boolean replace = options.length > 0;
        refuseDirectory(path);
        byte[] text = Bytes.ascii(keyText);
        // Replacing a symbolic link itself would leave its other users with the old key.
        Path target = replace && Files.exists(path) ? path.toRealPath() : path.toAbsolutePath();
        Path draft = target.resolveSibling(".cryptsafe-" + Bytes.hex(Bytes.random(8)) + ".tmp");
        try {
            write(draft, text, key.newest().first().hasSecret());
            publish(draft, target, replace);
        } catch (NoSuchFileException e) {
            throw new NoSuchFileException(path.toString(), null, "its directory does not exist");
        } catch (AccessDeniedException e) {
            throw new AccessDeniedException(path.toString(), null, "it cannot be written");
        } catch (FileAlreadyExistsException e) {
            throw new FileAlreadyExistsException(
                    path.toString(), null, "the file exists; if nothing needs its key, pass REPLACE_EXISTING");
        } catch (FileSystemException e) {
            throw new FileSystemException(path.toString(), null, e.getReason());
        } finally {
            if (Files.exists(draft)) {
                Files.delete(draft);
            }
        }
        syncDirectory(target.getParent());
    }

    private static void refuseDirectory(Path path) throws IOException {
        if (Files.isDirectory(path)) {
            throw new FileSystemException(path.toString(), null, "a directory is no key file");
        }
    }

    private static void write(Path file, byte[] text, boolean ownerOnly) throws IOException {
        boolean posix = file.getFileSystem().supportedFileAttributeViews().contains("posix");
        Set<StandardOpenOption> create = EnumSet.of(StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE);
        try (FileChannel channel =
                ownerOnly && posix ? FileChannel.open(file, create, OWNER_ONLY) : FileChannel.open(file, create)) {
            if (ownerOnly && !posix) {
                restrictToOwner(Files.getFileAttributeView(file, AclFileAttributeView.class));
            }
            ByteBuffer remaining = ByteBuffer.wrap(text);
            while (remaining.hasRemaining()) {
                channel.write(remaining);
            }
            channel.force(true);
        }
    }

    /** {@code acl} is null where files have no permissions at all. */
    private static void restrictToOwner(AclFileAttributeView acl) throws IOException {
        if (acl != null) {
            acl.setAcl(Collections.singletonList(AclEntry.newBuilder()
                    .setType(AclEntryType.ALLOW)
                    .setPrincipal(acl.getOwner())
                    .setPermissions(EnumSet.allOf(AclEntryPermission.class))
                    .build()));
        }
    }

    private static void publish(Path draft, Path target, boolean replace) throws IOException {
        if (replace) {
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
            return;
        }
        try {
            // Unlike a move, a link fails if the name was taken a moment ago.
            Files.createLink(target, draft);
        } catch (UnsupportedOperationException | FileSystemException noLink) {
            Files.move(draft, target);
        }
    }

    /** Without this, a crash could lose the key and keep what was encrypted with it. */
    private static void syncDirectory(Path directory) {
        try (FileChannel channel = FileChannel.open(directory, StandardOpenOption.READ)) {
            channel.force(true);
        } catch (IOException | UnsupportedOperationException e) {
            // Windows cannot open a directory, and the key is in place either way.
        }
    }
}
