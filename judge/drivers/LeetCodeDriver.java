import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;

/** Runs a LeetCode solution on each JSON line of stdin, and drops what the solution prints. */
final class LeetCodeDriver {
  public static void main(String[] args) throws Exception {
    PrintStream answers = System.out;
    System.setOut(new PrintStream(new Discard()));
    BufferedReader cases = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = cases.readLine()) != null;) {
      answers.println(new Solution().shortestPathAllKeys(rowsIn(line)));
    }
  }

  /** No row holds a quote, so every second piece between quotes is a row. */
  private static String[] rowsIn(String line) {
    String[] pieces = line.split("\"");
    String[] rows = new String[pieces.length / 2];
    for (int row = 0; row < rows.length; row++) rows[row] = pieces[2 * row + 1];
    return rows;
  }

  private static final class Discard extends OutputStream {
    @Override
    public void write(int oneByte) {}
  }
}
