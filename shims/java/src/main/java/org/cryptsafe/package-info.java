/**
 * Encryption and signing that are hard to misuse, in a format shared with cryptsafe for Python. Start at
 * {@link org.cryptsafe.CryptSafe}.
 *
 * <p>The package needs only the JDK, 8 or later. It uses BouncyCastle if that is on the class path, without
 * registering it. What is written stays readable by every later release.
 */
package org.cryptsafe;
