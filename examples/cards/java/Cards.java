import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.PreparedStatement;
import java.sql.ResultSet;

/** Adds each argument to cards.db, then lists every card. It needs org.xerial:sqlite-jdbc. */
public class Cards {
  public static void main(String[] numbers) throws Exception {
    try (Connection db = DriverManager.getConnection("jdbc:sqlite:cards.db")) {
      db.createStatement().execute("CREATE TABLE IF NOT EXISTS card (id INTEGER PRIMARY KEY, number VARCHAR(64))");
      PreparedStatement insert = db.prepareStatement("INSERT INTO card (number) VALUES (?)");
      for (String number : numbers) {
        insert.setString(1, Vault.seal(number));
        insert.executeUpdate();
      }
      ResultSet rows = db.createStatement().executeQuery("SELECT number FROM card ORDER BY id");
      while (rows.next()) {
        System.out.println(Vault.unseal(rows.getString(1)));
      }
    }
  }
}
