#include "games/bubbles/view/bubbles_form.h"

#include "common/game/cards/start_card.h"
#include "common/game/second_player.h"
#include "common/storage/players.h"
#include "common/storage/settings.h"
#include "games/bubbles/view/shot_line.h"
#include "games/bubbles/view/sounds.h"

#include <QLineEdit>

namespace petka::bubbles {
namespace {

/// The name that was last typed into the start dialog, unless that was the player's own.
const NameSetting kSignature{"bubbles/name"};

} // namespace

BubblesForm::BubblesForm(const GameInfo& info, const Services& services) : FormOf(info, services) {
    column().addWidget(&parts_.scoreboard);
    runner().setInputCompleter([this](Input& input) {
        parts_.seating.complete(input, view().stands());
        if (std::exchange(givesUp_, false))
            input[Seat::First].tap(kGiveUpButton);
    });
    runner().setPadRules({[this](int pad) { return std::optional(parts_.seating.seatOfPad(pad)); }});
    connect(&runner(), &RoundRunner::controlPressed, this, [this] { parts_.seating.joinWithPad(); });
    addGiveUpButton();
    playfield().setCursor(Qt::CrossCursor);

    QMenu* line = addMenu(PHRASE("Bubbles", "&Line"));
    addCommand(line, PHRASE("Bubbles", "&Colour…"), [this] { cards().open(makeLineColourCard(profile())); });
    addCommand(line, PHRASE("Bubbles", "&Width…"), [this] { cards().open(makeLineWidthCard(profile())); });

    connect(&profile().shared(), &Profile::changed, this, &BubblesForm::followProfile);
    whenTranslated(this, [this] { followProfile(); });
}

void BubblesForm::addGiveUpButton() {
    Pill* button = addPlayButton(new Pill(
        info().theme,
        [this] {
            return tr("%1: show the throw (−%n dart(s))", nullptr, Tricks::kDartsToGiveUp)
                .arg(keys().label("giveUp"));
        },
        Symbol::Eye));
    button->setObjectName("give-up");
    button->hide();
    connect(button, &QAbstractButton::clicked, this, [this] { givesUp_ = true; });
    connect(&runner(), &RoundRunner::framed, button, [this, button] {
        button->setVisible(launch().setup.mode == kTricks.id && !launch().host->computerPlays() &&
                           game().as<Tricks>().canGiveUp());
    });
}

void BubblesForm::openStartCard() {
    auto* card = new Card("start", info().title, Card::kNarrow + 80);
    const QString known = profile().get(kSignature).isEmpty() ? profile().name() : profile().get(kSignature);
    // A player with no name gets a suggestion, since a mouse cannot type.
    QLineEdit* name = makeNameField(known.isEmpty() ? PHRASE("Players", "Player %1")().arg(1) : known);
    whenTranslated(name, [name] { name->setPlaceholderText(tr("Enter a name to start")); });
    setSpokenName(name, PHRASE("Bubbles", "Your name:"));
    auto* nameRow = new QHBoxLayout;
    nameRow->addWidget(captioned(makeLabel(), PHRASE("Bubbles", "Your name:")));
    nameRow->addWidget(name);
    card->addLayout(nameRow);
    QPushButton* play = addModePicker(*this, *card, [this, name](Launch chosen) {
        const QString typed = asName(name->text());
        if (profile().name().isEmpty() && !players::named(profile().shared(), typed))
            players::rename(profile(), typed);
        chosen.signature = typed == profile().name() ? QString() : typed;
        profile().set(kSignature, chosen.signature);
        start(chosen);
    });
    if (known.isEmpty())
        card->setFocusProxy(name);
    const auto requireName = [play, name] { play->setEnabled(!asName(name->text()).isEmpty()); };
    connect(name, &QLineEdit::textChanged, play, requireName);
    requireName();
    addCancel(*this, *card);
    cards().open(card);
}

void BubblesForm::followProfile() {
    parts_.line = shotLine(profile());
    parts_.scoreboard.setPlayer(parts_.playerName());
    parts_.scoreboard.setReducedMotion(profile().get(settings::kReducedMotion));
    redraw();
}

std::unique_ptr<BalloonView> BubblesForm::viewOf(const Game& game) {
    parts_.scoreboard.setPlayer(parts_.playerName());
    return game.visit([this](const auto& model) { return bubbles::makeView(model, parts_); });
}

void BubblesForm::answer(const Event& event) {
    playAt(soundOf(event, view().chain()), event.at, playfield().viewport().visible());
    if (event.kind == Event::Kind::Hurt || event.kind == Event::Kind::ShieldLost ||
        event.kind == Event::Kind::Dazed)
        runner().rumble(event.seat);
    if (event.kind == Event::Kind::Joined)
        setPlayers({profile().id(), partnerOf(*this)});
}

} // namespace petka::bubbles
