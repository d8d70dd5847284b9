#include "app/shell/home/player_cards.h"

#include "common/game/screens/aid_cards.h"
#include "common/paint/faces.h"
#include "common/storage/player_aids.h"
#include "common/storage/players.h"
#include "common/storage/progress.h"
#include "common/storage/settings.h"
#include "common/text/language.h"
#include "common/widgets/question_card.h"
#include "common/widgets/tile.h"

#include <QButtonGroup>

namespace petka {
namespace {

struct PlayerWords {
    Q_DECLARE_TR_FUNCTIONS(Players)
};

/// Suggests an unused name such as "Player 2", so that a player can be added with the mouse alone.
QString freeName(Profile& profile) {
    for (auto number = profile.household().players.size() + (players::unused(profile) ? 0 : 1);; ++number)
        if (const QString name = PlayerWords::tr("Player %1").arg(number); !players::named(profile, name))
            return name;
}

QButtonGroup* addFaces(Card& card, const Theme& theme, int chosen) {
    auto* group = new QButtonGroup(&card);
    auto* row = makeLayout<QHBoxLayout>(nullptr, 0);
    card.addLayout(row);
    for (int face = 0; face < PlayerProfile::kFaces; ++face) {
        auto* button = new FaceButton(theme, face, {});
        button->setObjectName(QString("face-%1").arg(face + 1));
        setSpokenName(button, [face] { return PlayerWords::tr("Face %1").arg(face + 1); });
        button->setCheckable(true);
        button->setChecked(face == chosen);
        group->addButton(button, face);
        row->addWidget(button, 0, Qt::AlignCenter);
    }
    return group;
}

/// Adds a button for each language. A button's object name is the language's code.
QButtonGroup* addLanguages(QBoxLayout& row, const Theme& theme, const QString& chosen) {
    auto* group = new QButtonGroup(&row);
    for (const QString& code : Language::codes()) {
        auto* button = new Pill(theme, verbatim(Language::nameOf(code)));
        button->setObjectName(code);
        button->setCheckable(true);
        button->setChecked(code == chosen);
        group->addButton(button);
        row.addWidget(button);
    }
    return group;
}

void askToRemove(const PlayerCardContext& desk, const PlayerProfile& player) {
    const auto addPlayer = [&player](Card& card) {
        addFace(card, player.face());
        card.addText([player] { return fittedName(shownName(player.name())); }, "heading");
        card.addFigures(
            {{PHRASE("Players", "Stages passed"), numberText(progress::stagesPassed(player.values()))},
             {PHRASE("Records", "Rounds played"), numberText(progress::roundsPlayed(player.values()))}});
    };
    desk.cards.open(makeQuestionCard(
        PHRASE("Players", "Remove this player?"),
        PHRASE(
            "Players",
            "The player's marks, own levels, unfinished games and settings will be erased. The records stay in the record book. For 30 days, Restore can bring the player back."),
        PHRASE("Players", "Remove"),
        [desk, player] {
            players::remove(player);
            desk.cards.closeAll();
            offerPlayers(desk);
        },
        addPlayer));
}

/// Returns why `player`, or a new player if there is none, cannot have this name. Empty if it is allowed.
QString objectionTo(const QString& name, Profile& profile, const std::optional<PlayerProfile>& player) {
    // A first player who has never had a name may go on without one.
    if (player && player->name() == name)
        return {};
    if (!player && players::all(profile).size() >= players::kMost)
        return PlayerWords::tr("There are eight players already, which is the limit.");
    if (name.isEmpty())
        return PlayerWords::tr("Type a name.");
    const std::optional<PlayerProfile> holder = players::named(profile, name);
    return holder && holder != player ? PlayerWords::tr("Another player has this name.") : QString();
}

/// What the card for adding or changing a player lets the player choose.
struct PlayerChoices {
    QString name;
    int face = 0;
    QString language;
    Aids aids;
};

/// Adds or updates the player. False if another Petka process has just taken the name or the last slot.
bool keepPlayer(const PlayerCardContext& desk, const std::optional<PlayerProfile>& changed,
                const PlayerChoices& choices) {
    const PlayerProfile player =
        changed ? *changed : players::admit(desk.current.shared(), choices.name, choices.face);
    if (!player.exists() || !players::rename(player, choices.name))
        return false;
    player.set(kFaceSetting, choices.face);
    player.set(settings::kLanguage, choices.language);
    setAids(player, choices.aids);
    desk.cards.closeAll();
    if (!changed)
        desk.switchTo(player);
    if (player == desk.current)
        desk.chooseLanguage(choices.language);
    if (changed)
        offerPlayers(desk);
    return true;
}

/// Opens the card that edits the name, face, language and aids of `player`, or of a new player if there is
/// none.
void openEditor(const PlayerCardContext& desk, const std::optional<PlayerProfile>& player) {
    Profile& profile = desk.current.shared();
    auto* card =
        new Card("player", player ? PHRASE("Players", "Change a Player") : PHRASE("Players", "A New Player"),
                 Card::kWide);
    QLineEdit* name = makeNameField(player ? player->name() : freeName(profile));
    setSpokenName(name, PHRASE("Players", "Name:"));
    auto* nameRow = makeLayout<QHBoxLayout>(nullptr, 8);
    nameRow->addWidget(captioned(makeLabel(), PHRASE("Players", "Name:")));
    nameRow->addWidget(name, 1);
    const QString ownLanguage =
        player && player != desk.current ? player->get(settings::kLanguage) : QString();
    const QButtonGroup* languages =
        addLanguages(*nameRow, desk.theme, Language::firstAvailable({ownLanguage, QLocale().bcp47Name()}));
    card->addLayout(nameRow);
    card->setFocusProxy(name);
    QLabel* fault = makeLabel("note");
    card->addWidget(fault, Qt::AlignHCenter);
    const QButtonGroup* faces =
        addFaces(*card, desk.theme, player ? player->face() : players::freeFace(profile));
    const auto aids = std::make_shared<Aids>(player ? aidsOf(*player) : Aids());
    auto* presets = new AidPresets(desk.theme);
    presets->display(*aids);
    QObject::connect(presets, &AidPresets::chosen, card, [aids](const Aids& chosen) { *aids = chosen; });
    card->addWidget(presets);

    const auto check = [&profile, player, name, fault] {
        fault->setText(objectionTo(asName(name->text()), profile, player));
    };
    QPushButton* save = card->addStayingButton(Symbol::Tick, PHRASE("Players", "Done"), [=] {
        if (!keepPlayer(
                desk, player,
                {asName(name->text()), faces->checkedId(), languages->checkedButton()->objectName(), *aids}))
            check();
    });
    card->addButton(Symbol::Back, PHRASE("Round", "Cancel"));
    if (player && players::all(profile).size() > 1)
        card->addStayingButton(Symbol::Cross, PHRASE("Players", "Remove…"),
                               [desk, removed = *player] { askToRemove(desk, removed); });

    const auto follow = [check, fault, save] {
        check();
        save->setEnabled(fault->text().isEmpty());
    };
    QObject::connect(name, &QLineEdit::textChanged, card, follow);
    whenTranslated(card, follow);
    desk.cards.open(card);
}

} // namespace

void offerPlayers(const PlayerCardContext& desk) {
    const std::vector<PlayerProfile> all = players::all(desk.current.shared());
    auto* card = new Card("players", PHRASE("Players", "Who is playing?"), Card::kMedium);
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(0);
    grid->setHorizontalSpacing(8);
    grid->setColumnStretch(0, 1);
    card->addLayout(grid);
    int row = 0;
    for (const PlayerProfile& player : all) {
        auto* choose = new FaceButton(desk.theme, player.face(), {});
        whenTranslated(choose,
                       [choose, player] { choose->setPlayer(player.face(), shownName(player.name())); });
        choose->setObjectName("choose-player");
        choose->setCheckable(true);
        choose->setChecked(player == desk.current);
        if (choose->isChecked())
            card->setFocusProxy(choose);
        QObject::connect(choose, &QAbstractButton::clicked, card, [desk, player] {
            desk.switchTo(player);
            desk.cards.closeAll();
        });
        grid->addWidget(choose, row, 0);

        auto* change = new Pill(desk.theme, PHRASE("Players", "Change…"));
        change->setAccessibleDescription(shownName(player.name()));
        QObject::connect(change, &QAbstractButton::clicked, card,
                         [desk, player] { openEditor(desk, player); });
        grid->addWidget(change, row++, 1);
    }
    if (all.size() < players::kMost)
        card->addStayingButton(Symbol::Plus, PHRASE("Players", "Add a Player…"),
                               [desk] { openEditor(desk, {}); });
    card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
    desk.cards.open(card);
}

void addFace(Card& card, int face) {
    card.addPicture([face](QPainter& painter) { drawFace(painter, face, kPictureArea.center(), 86); }, 84);
}

} // namespace petka
