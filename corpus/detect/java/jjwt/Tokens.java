package jjwt;

import io.jsonwebtoken.Jwts;
import io.jsonwebtoken.SignatureAlgorithm;
import io.jsonwebtoken.io.Decoders;
import io.jsonwebtoken.security.Keys;
import java.nio.charset.StandardCharsets;
import java.security.PublicKey;
import javax.crypto.SecretKey;

class Tokens {
    private static final String SECRET = "AAECAwQFBgcICQoLDA0ODxAREhMUFRYXGBkaGxwdHh8=";

    void weak(String user, PublicKey recipient) {
        Jwts.builder().setSubject(user).signWith(SignatureAlgorithm.HS256, SECRET).compact(); // expect: M2K
        Jwts.parser().setSigningKey(SECRET.getBytes(StandardCharsets.UTF_8)).build(); // expect: M2K
        SecretKey key = Keys.hmacShaKeyFor(Decoders.BASE64.decode(SECRET)); // expect: M2K
        Jwts.builder().header().keyId("1").and().subject(user).signWith(key).compact();
        Jwts.parser().setSigningKey(key);
        Jwts.builder().subject(user).encryptWith(recipient, Jwts.KEY.RSA1_5, Jwts.ENC.A256GCM); // expect: M1A
    }

    void safe(String user, SecretKey key, String secret) {
        Jwts.builder().subject(user).signWith(key, SignatureAlgorithm.HS256).compact();
        Jwts.builder().subject("constant").signWith(SignatureAlgorithm.HS512, secret).compact();
        Keys.hmacShaKeyFor(Decoders.BASE64.decode(System.getenv("JWT_SECRET")));
    }
}
