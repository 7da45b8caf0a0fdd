import java.io.File;
import java.io.IOException;
import java.security.GeneralSecurityException;
import java.security.KeyStore;
import java.security.UnrecoverableKeyException;
import java.security.cert.X509Certificate;
import java.util.Base64;
import java.util.Collections;

/**
 * Opens the key that the environment names, as Gradle will. Prints "certificate" and the key's, or else a word
 * for what is wrong. `keytool` won't do: it ignores a key's own password in a PKCS12 keystore.
 */
public final class OpenKey {
    public static void main(String[] arguments) throws GeneralSecurityException {
        System.out.print(open());
    }

    private static String open() throws GeneralSecurityException {
        KeyStore keystore;
        try {
            File file = new File(System.getenv("FLEADEVIL_KEYSTORE"));
            keystore = KeyStore.getInstance(file, System.getenv("FLEADEVIL_KEYSTORE_PASSWORD").toCharArray());
        } catch (IOException | GeneralSecurityException problem) {
            return problem.getCause() instanceof UnrecoverableKeyException ? "password" : "format";
        }
        String alias = System.getenv("FLEADEVIL_KEY_ALIAS");
        if (!keystore.entryInstanceOf(alias, KeyStore.PrivateKeyEntry.class)) {
            return "alias " + Collections.list(keystore.aliases());
        }
        try {
            keystore.getKey(alias, System.getenv("FLEADEVIL_KEY_PASSWORD").toCharArray());
        } catch (UnrecoverableKeyException problem) {
            return "key-password";
        }
        X509Certificate certificate = (X509Certificate) keystore.getCertificate(alias);
        return "certificate " + Base64.getEncoder().encodeToString(certificate.getEncoded());
    }
}
