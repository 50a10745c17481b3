/**
 * Encryption and signing that are hard to misuse, in a format shared with cryptsafe for Python. Start at
 * {@link org.cryptsafe.CryptSafe}.
 *
 * <p>The package needs only the JDK, 8 or later. It uses BouncyCastle if that is on the class path, without
 * registering it. What is written stays readable by every later release.
 *
 * <p>Keys are not wiped from memory: the JVM copies them freely, each thread's ciphers hold the last one used, and keys
 * derived from recent passwords are cached. Treat a heap dump as secret.
 */
package org.cryptsafe;
