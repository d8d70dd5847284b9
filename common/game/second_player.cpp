#include "common/game/second_player.h"

#include "common/input/gamepads.h"
#include "common/widgets/tile.h"

namespace petka {
namespace {

WordSetting partnerSettingOf(const GameForm& form) {
    return {form.info().id + "/partner"};
}

} // namespace

Control forSecondSeat(Control control, std::vector<Key> defaults) {
    control.id += "2";
    control.name = [name = control.name] { return PHRASE("Players", "Player 2: %1")().arg(name()); };
    control.defaults = std::move(defaults);
    control.padDefaults = {}; // A second pad has the same buttons as the first.
    control.seat = Seat::Second;
    control.onMouse = {};
    return control;
}

void lendSecondSeatsKeys(Input& input) {
    for (const Button direction : {Button::Up, Button::Left, Button::Down, Button::Right}) {
        if (input[Seat::Second].held.has(direction))
            input[Seat::First].held.add(direction);
        if (input[Seat::Second].pressed.has(direction))
            input[Seat::First].pressed.add(direction);
    }
}

bool secondPadInUse() {
    return Gamepads::all().inUse() && Gamepads::all().count() > 1;
}

QString partnerOf(const GameForm& form) {
    const PlayerProfile& player = form.profile();
    const PlayerProfile partner(player.shared(), player.get(partnerSettingOf(form)));
    return partner.exists() && partner != player ? partner.id() : QString();
}

void addPartnerChoice(const GameForm& form, Card& card) {
    QStringList candidates = form.profile().shared().household().players.keys() << QString();
    candidates.removeAll(form.profile().id());
    if (candidates.size() < 2)
        return;
    auto* button = new FaceButton(form.info().theme, 0, {});
    button->setObjectName("partner");
    button->setFixedWidth(220);
    const auto display = [button, &form] {
        const PlayerProfile partner(form.profile().shared(), partnerOf(form));
        button->setPlayer(partner.exists() ? partner.face() : FaceButton::kNoFace,
                          shownPlayerName(partner.shared(), partner.id()));
    };
    whenTranslated(button, display);
    QObject::connect(button, &QAbstractButton::clicked, button, [&form, candidates, display] {
        form.profile().set(partnerSettingOf(form),
                           candidates[(candidates.indexOf(partnerOf(form)) + 1) % candidates.size()]);
        display();
    });
    auto* row = new QHBoxLayout;
    row->addStretch();
    row->addWidget(captioned(makeLabel(), PHRASE("Players", "If a second player joins:")));
    row->addWidget(button);
    row->addStretch();
    card.addLayout(row);
}

// With no players chosen, the records go to the form's player and a guest, so those are the names.
QString contestantName(const GameForm& form, Seat seat) {
    const int index = static_cast<int>(seat);
    const PlayerProfile& player = form.profile();
    const QStringList& chosen = form.launch().players;
    if (form.mode().againstComputer && seat == Seat::Second)
        return shownRecordName(kComputerRecordName);
    if (index < form.launch().names.size())
        return shownRecordName(form.launch().names[index]);
    if (chosen.isEmpty() && (form.launch().host->computerPlays() || player.name().isEmpty()))
        return PHRASE("Players", "Player %1")().arg(index + 1);
    return shownPlayerName(player.shared(),
                           (chosen.isEmpty() ? QStringList{player.id()} : chosen).value(index));
}

} // namespace petka
