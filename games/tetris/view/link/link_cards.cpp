#include "games/tetris/view/link/link_cards.h"

#include "common/game/cards/start_card.h"
#include "games/tetris/model/link/code.h"
#include "games/tetris/view/link/latin_entry.h"
#include "games/tetris/view/link/typed_invitation.h"
#include "games/tetris/view/pictures.h"
#include "games/tetris/view/words.h"

#include <QApplication>
#include <QClipboard>

namespace petka::tetris {
namespace {

constexpr int kLongestTyped = 260;

QLineEdit* addEntry(QBoxLayout& row, const char* name, const Text& caption, int stretch) {
    auto* entry = new LatinEntry;
    entry->setObjectName(name);
    entry->setMaxLength(kLongestTyped);
    setSpokenName(entry, caption);
    row.addWidget(captioned(makeLabel(), caption));
    row.addWidget(entry, stretch);
    return entry;
}

void openJoin(GameForm& form) {
    auto* card = new Card("join", PHRASE("Tetris", "Join a Game"), Card::kMedium);
    auto* codeRow = new QHBoxLayout;
    auto* addressRow = new QHBoxLayout;
    QLineEdit* code = addEntry(*codeRow, "code", PHRASE("Tetris", "Code:"), 1);
    const QLineEdit* address = addEntry(*addressRow, "address", PHRASE("Tetris", "Address:"), 2);
    const QLineEdit* pin = addEntry(*addressRow, "pin", PHRASE("Tetris", "PIN:"), 1);
    card->addText(PHRASE("Tetris", "Type or paste the code that the host's screen shows."));
    card->addLayout(codeRow);
    card->addText(
        PHRASE("Tetris", "Or leave the code empty, and give the host's name or address, and the PIN."),
        "note");
    card->addLayout(addressRow);
    QLabel* fault = card->addText(verbatim(" "), "section");
    fault->setMinimumHeight(44);
    fault->setStyleSheet("color: " + kDanger.name());
    card->setFocusProxy(code);
    card->addStayingButton(PHRASE("Tetris", "Join"), [&form, code, address, pin, fault] {
        NetworkGame request{.port = kUsualPort};
        const Text wrong = TypedInvitation{code->text(), address->text(), pin->text()}.readInto(request);
        fault->setText(wrong ? "⚠ " + wrong() : " ");
        request.fromCard = true;
        if (!wrong)
            form.info().startNetworkGame(form, request);
    });
    card->addButton(PHRASE("Tetris", "Back"));
    form.cards().open(card);
}

void openHost(GameForm& form) {
    auto* card = new Card("host", PHRASE("Tetris", "Host a Game"), Card::kMedium + 40);
    std::vector<ModeInfo> modes;
    modes.reserve(message::Welcome::kLinkedModes.size());
    for (const Mode& mode : message::Welcome::kLinkedModes)
        modes.push_back(*form.info().mode(QString::fromUtf8(mode.id)));
    const QButtonGroup* choices = addChoices(*card, modes, form.info().lastMode(form.profile()).id);
    card->addStayingButton(PHRASE("Tetris", "Show the Code"), [&form, choices] {
        form.info().startNetworkGame(form, {.hosts = true,
                                            .port = kUsualPort,
                                            .mode = choices->checkedButton()->objectName(),
                                            .seed = newSeed(),
                                            .fromCard = true});
    });
    card->addButton(PHRASE("Tetris", "Back"));
    form.cards().open(card);
}

} // namespace

void openTwoComputers(GameForm& form) {
    auto* card = new Card("two-computers", PHRASE("Tetris", "Two Computers"), Card::kMedium);
    card->addPicture(drawTwoComputers, 170);
    card->addText(PHRASE(
        "Tetris", "Play with somebody at another computer on the same network. One of you hosts the game "
                  "and is shown a code. The other joins with that code."));
    card->addStayingButton(PHRASE("Tetris", "Host a Game"), [&form] { openHost(form); });
    card->addStayingButton(PHRASE("Tetris", "Join a Game"), [&form] { openJoin(form); });
    card->addButton(PHRASE("Round", "Cancel"));
    form.cards().open(card);
}

void addInvitation(Card& card, const Session::Terms& terms, std::vector<std::string> addresses) {
    const std::string& named = terms.endpoint.address;
    if (!named.empty() && named != "0.0.0.0" && named != "::")
        addresses = {named};
    if (addresses.empty())
        card.addText(
            PHRASE("Tetris", "This computer is not on a home network, so only another Petka on it can join."),
            "section");
    if (addresses.empty() || named == "localhost")
        addresses = {"127.0.0.1"};
    addresses.resize(std::min<std::size_t>(addresses.size(), 3));
    if (const std::optional<std::uint32_t> number = parseIpv4(addresses.front())) {
        const QString code = QString::fromStdString(codeOf({*number, terms.endpoint.port, terms.pin}));
        card.addText(verbatim(code), "title")->setObjectName("code");
        QPushButton* copy = card.addStayingButton(PHRASE("Tetris", "Copy the Code"),
                                                  [code] { QApplication::clipboard()->setText(code); });
        QObject::connect(copy, &QPushButton::clicked, copy, [copy] { copy->setText(Words::tr("Copied")); });
    }
    QStringList endpoints;
    for (const std::string& address : addresses)
        endpoints << QString(address.find(':') == std::string::npos ? "%1:%2" : "[%1]:%2")
                         .arg(address.c_str())
                         .arg(terms.endpoint.port);
    card.addText(
        [endpoints, pin = terms.pin] {
            return Words::tr("Address: %1").arg(endpoints.join(", ")) + "\n" + Words::tr("PIN: %1").arg(pin);
        },
        "note");
}

void addTerms(Card& card, const GameInfo& info, const Session& session, const Text& other) {
    const Mode& mode = session.mode();
    const ModeInfo& described = *info.mode(QString::fromUtf8(mode.id));
    card.addText([other] { return Words::tr("At the other computer: %1").arg(other()); }, "heading");
    card.addText([&described] { return described.title() + ". " + described.detail() + '.'; });
    if (!mode.versus())
        card.addText(session.hosts() ? PHRASE("Tetris", "You pick first, and the guest places.")
                                     : PHRASE("Tetris", "You place first, and the host picks."));
    if (!session.hosts())
        card.addText(PHRASE("Tetris", "The host starts the game."), "note");
}

Text causeOfEnding(const Session& session, const Text& other) {
    using enum Session::Ending;
    // A guest who is refused on reconnecting has reached a new game, so the host has left the old one.
    const Session::Ending ending =
        session.round() && session.ending() != NeverReturned && session.ending() != Drifted
            ? OtherLeft
            : session.ending();
    const Endpoint endpoint = session.terms().endpoint;
    switch (ending) {
    case PortInUse:
        return [endpoint] {
            return Words::tr("Port %1 is in use. Choose another, or close the program that has it.")
                .arg(endpoint.port);
        };
    case CannotListen:
        return PHRASE(
            "Tetris",
            "Petka cannot wait for a guest at this address and port. The address has to be one of this computer's own.");
    case NobodyListens:
        return PHRASE("Tetris",
                      "Nobody answers. Check that the host's screen still shows the code, that you are on "
                      "the same network, and that the host's firewall lets Petka through.");
    case NotPetka: return PHRASE("Tetris", "Something has answered at this address, but it is not Petka.");
    case OtherVersion:
        return PHRASE("Tetris",
                      "The host has another version of Petka. Install the same version on both computers.");
    case WrongPin: return PHRASE("Tetris", "The PIN is wrong. Each new game has a new code and a new PIN.");
    case SeatTaken: return PHRASE("Tetris", "The seat is taken: somebody else has joined this game.");
    case TooManyWrongPins:
        return PHRASE("Tetris", "There have been too many wrong PINs. Try again in 20 seconds.");
    case NeverReturned: return PHRASE("Tetris", "The link did not come back within a minute.");
    case Drifted:
        return PHRASE(
            "Tetris",
            "The two computers no longer show the same game. Install the same version of Petka on both.");
    //: %1 is a player's name, of either gender.
    default: return [other] { return Words::tr("%1 is no longer in the game.").arg(other()); };
    }
}

} // namespace petka::tetris
