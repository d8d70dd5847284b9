#include "games/tetris/model/link/session.h"
#include "tests/fuzz/fuzzer.h"
#include "tests/games/tetris/model/hasty_player.h"
#include "tests/games/tetris/model/wires.h"

#include <QList>

namespace petka::fuzz {
namespace {

void readMessages(const std::string& bytes) {
    using namespace tetris::message;
    Reader reader;
    try {
        for (const char byte : bytes) {
            reader.add({&byte, 1});
            if (const std::optional<Message> message = reader.next()) {
                Reader again;
                again.add(lineOf(*message));
                expect(again.next() == message, "a message survives being written");
            }
        }
    } catch (const Bad& fault) {
        expect(*fault.what() != '\0', "a refusal names its cause");
    }
}

/// The bytes come a line at a time from the other computer, to a session that plays on.
void hearMessages(const QByteArray& input, const std::optional<tetris::Mode>& hosted) {
    using namespace tetris;
    Wires wires;
    WireNetwork own(wires);
    WireNetwork other(wires);
    Endpoint endpoint{"", kUsualPort};
    if (!hosted)
        other.listen(endpoint);
    Session session(own, {endpoint, 1, "Ana", hosted}, wires.now);
    const std::unique_ptr<Line> line = hosted ? other.call(endpoint) : other.accept();
    HastyPlayer player(0);
    for (const QByteArray& words : input.split('\n').mid(0, 200)) {
        line->write(words.toStdString() + '\n');
        wires.now += LinkTime(20);
        session.tick(wires.now);
        session.begin();
        for (int step = 0; session.round() && step < 20; ++step)
            player.step(session.round());
        session.askForRematch();
    }
}

} // namespace

// The input is all that another computer sends: to the reader alone, to a guest, and to a host of each mode.
void tryInput(const QByteArray& input) {
    readMessages(input.toStdString());
    hearMessages(input, {});
    for (const tetris::Mode& mode : tetris::message::Welcome::kLinkedModes)
        hearMessages(input, mode);
}

} // namespace petka::fuzz
