import com.fasterxml.jackson.databind.JsonNode;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.net.Socket;
import java.nio.ByteBuffer;
import org.apache.kafka.common.protocol.ApiKeys;
import org.apache.kafka.common.protocol.ApiMessage;
import org.apache.kafka.common.requests.AbstractResponse;
import org.apache.kafka.common.requests.RequestHeader;
import org.apache.kafka.common.requests.RequestUtils;

/** One request to one node. The admin client picks its own node, and might pick a dead or isolated one. */
final class Wire {
  static JsonNode call(JsonNode command) throws Exception {
    String api = command.get("api").asText();
    short version = command.get("version").shortValue();
    ApiMessage request = (ApiMessage) converter(api + "Request")
        .getMethod("read", JsonNode.class, short.class).invoke(null, command.get("body"), version);
    RequestHeader header = new RequestHeader(ApiKeys.forId(request.apiKey()), version, "observer", 0);
    ByteBuffer bytes = RequestUtils.serialize(header.data(), header.headerVersion(), request, version);
    try (Socket socket = new Socket("127.0.0.1", command.get("port").asInt())) {
      socket.setSoTimeout(command.get("timeoutMs").asInt());
      socket.setTcpNoDelay(true);
      DataOutputStream out = new DataOutputStream(socket.getOutputStream());
      out.write(ByteBuffer.allocate(4 + bytes.remaining()).putInt(bytes.remaining()).put(bytes).array());
      DataInputStream in = new DataInputStream(socket.getInputStream());
      ApiMessage response = AbstractResponse.parseResponse(ByteBuffer.wrap(in.readNBytes(in.readInt())), header).data();
      return (JsonNode) converter(api + "Response")
          .getMethod("write", response.getClass(), short.class, boolean.class).invoke(null, response, version, false);
    }
  }

  private static Class<?> converter(String message) throws ClassNotFoundException {
    return Class.forName("org.apache.kafka.common.message." + message + "DataJsonConverter");
  }
}
