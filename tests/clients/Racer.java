import java.io.BufferedReader;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.PrintStream;
import java.net.Socket;
import java.nio.charset.StandardCharsets;

/** Joins the race on a loopback port. It reads a name, then a die a line, and prints each frame. */
public class Racer {
    public static void main(String[] arguments) throws IOException {
        BufferedReader keyboard =
                new BufferedReader(new InputStreamReader(System.in, StandardCharsets.UTF_8));
        PrintStream screen = new PrintStream(System.out, true, StandardCharsets.UTF_8);
        try (Socket socket = new Socket("127.0.0.1", Integer.parseInt(arguments[0]))) {
            DataInputStream frames = new DataInputStream(socket.getInputStream());
            DataOutputStream server = new DataOutputStream(socket.getOutputStream());
            server.writeUTF(keyboard.readLine());

            Thread dice = new Thread(() -> sendDice(keyboard, server));
            dice.setDaemon(true);
            dice.start();

            String frame;
            do {
                frame = frames.readUTF();
                screen.println("[" + frame + "]");
            } while (!frame.equals("win") && !frame.equals("lose"));
        }
    }

    private static void sendDice(BufferedReader keyboard, DataOutputStream server) {
        try {
            for (String line = keyboard.readLine(); line != null; line = keyboard.readLine()) {
                server.write(Integer.parseInt(line));
            }
        } catch (IOException error) {
            error.printStackTrace();
        }
    }
}
