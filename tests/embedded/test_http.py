from tests.embedded.running import run

# The server is another process of the same image, so this ends only if the call blocks its caller alone.
EXCHANGE = """
| listener url seen response failure |
listener := LoopbackSocket listenOn: 0.
url := 'http://127.0.0.1:' , listener port printString , '/chat'.
seen := OrderedCollection new.
[ | client crlf |
  client := listener accept.
  [ (seen add: client nextLine trimBoth) = 'größe' ] whileFalse.
  crlf := String crlf.
  client nextPutAll: 'HTTP/1.1 429 Wait' , crlf , 'Retry-After: 2' , crlf , crlf , 'später'; close ] fork.
response := HttpResponse to: 'POST' url: url headers: { 'X-Key' -> 'k' } asDictionary
    body: 'größe' , String lf timeout: 60.
listener close.
failure := [ HttpResponse to: 'GET' url: url headers: Dictionary new body: nil timeout: 60 ]
    on: NetworkError do: [ :error | error class name ].
{ seen first. seen includes: 'X-Key: k'. response status. response headerAt: 'Retry-After'. response body.
  failure }
"""


def test_any_status_is_a_response_and_no_server_is_an_error(tmp_path):
    assert run(tmp_path, "eval", EXCHANGE) == "#('POST /chat HTTP/1.1' true 429 '2' 'später' #NetworkError)"
