#include "games/tetris/view/link/typed_invitation.h"
#include "tests/fuzz/fuzzer.h"

#include <QStringList>

namespace petka::fuzz {

// The input is the three fields of the Join card, with '|' between them.
void tryInput(const QByteArray& input) {
    const QStringList fields = QString::fromUtf8(input.left(780)).split('|');
    NetworkGame meeting{.port = 1};
    if (!tetris::TypedInvitation{fields.value(0), fields.value(1), fields.value(2)}.readInto(meeting))
        expect(!meeting.address.isEmpty() && meeting.port >= 0 && meeting.port <= 65'535 && meeting.pin >= 0,
               "an invitation that is taken has an address, a port and a PIN");
}

} // namespace petka::fuzz
