import java.util.ArrayDeque;
import java.util.Queue;
import java.util.Scanner;

/** Key Task: breadth-first search over (row, column, keys held), marking states as they leave. */
public class Right {
  static final int[][] WAYS = {{0, -1}, {-1, 0}, {0, 1}, {1, 0}};

  static int escape(String[] grid, int rows, int columns) {
    boolean[][][] done = new boolean[16][rows][columns];
    Queue<int[]> queue = new ArrayDeque<>();
    for (int row = 0; row < rows; row++) {
      if (grid[row].contains("*"))
        queue.add(new int[] {row, grid[row].indexOf('*'), 0, 0});
    }
    while (!queue.isEmpty()) {
      int[] state = queue.remove();
      int row = state[0], column = state[1], keys = state[2], steps = state[3];
      if (row < 0 || row >= rows || column < 0 || column >= columns)
        continue;
      char tile = grid[row].charAt(column);
      if (tile == 'X')
        return steps;
      if (tile == '#')
        continue;
      int door = "BYRG".indexOf(tile);
      if (door >= 0 && (keys >> door & 1) == 0)
        continue;
      int key = "byrg".indexOf(tile);
      if (key >= 0)
        keys |= 1 << key;
      if (done[keys][row][column])
        continue;
      done[keys][row][column] = true;
      for (int[] way : WAYS) queue.add(new int[] {row + way[0], column + way[1], keys, steps + 1});
    }
    return -1;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    while (true) {
      int rows = in.nextInt(), columns = in.nextInt();
      if (rows == 0)
        break;
      String[] grid = new String[rows];
      for (int row = 0; row < rows; row++) grid[row] = in.next();
      int steps = escape(grid, rows, columns);
      System.out.println(
          steps < 0 ? "The poor student is trapped!" : "Escape possible in " + steps + " steps.");
    }
  }
}
