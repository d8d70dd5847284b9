#include "app/shell/home/player_cards.h"

#include "common/paint/faces.h"
#include "common/storage/players.h"
#include "common/storage/progress.h"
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
    for (auto number = profile.household().players.size() + 1;; ++number)
        if (const QString name = PlayerWords::tr("Player %1").arg(number); !players::named(profile, name))
            return name;
}

QButtonGroup* addFaces(Card& card, const Theme& theme, int chosen) {
    constexpr int kFacesInRow = 6;
    auto* group = new QButtonGroup(&card);
    auto* grid = makeLayout<QGridLayout>(nullptr, 2);
    card.addLayout(grid);
    for (int face = 0; face < PlayerProfile::kFaces; ++face) {
        auto* button = new FaceButton(theme, face, {});
        button->setObjectName(QString("face-%1").arg(face + 1));
        setSpokenName(button, [face] { return PlayerWords::tr("Face %1").arg(face + 1); });
        button->setCheckable(true);
        button->setChecked(face == chosen);
        group->addButton(button, face);
        grid->addWidget(button, face / kFacesInRow, face % kFacesInRow, Qt::AlignCenter);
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

/// Adds or updates the player. False if another Petka process has just taken the name or the last slot.
bool keepPlayer(const PlayerCardContext& desk, const std::optional<PlayerProfile>& player,
                const QString& name, int face) {
    if (!player) {
        const PlayerProfile added = players::add(desk.current.shared(), name, face);
        if (!added.exists())
            return false;
        desk.switchTo(added);
        desk.cards.closeAll();
        return true;
    }
    if (!players::rename(*player, name))
        return false;
    player->set(kFaceSetting, face);
    desk.cards.close("player");
    offerPlayers(desk);
    return true;
}

/// Opens the card that edits the name and face of `player`, or of a new player if there is none.
void openEditor(const PlayerCardContext& desk, const std::optional<PlayerProfile>& player) {
    Profile& profile = desk.current.shared();
    auto* card =
        new Card("player", player ? PHRASE("Players", "Name and Face") : PHRASE("Players", "A New Player"),
                 Card::kNarrow + 80);
    QLineEdit* name = makeNameField(player ? player->name() : freeName(profile));
    setSpokenName(name, PHRASE("Players", "Name:"));
    auto* nameRow = makeLayout<QHBoxLayout>(nullptr, 8);
    nameRow->addWidget(captioned(makeLabel(), PHRASE("Players", "Name:")));
    nameRow->addWidget(name);
    card->addLayout(nameRow);
    card->setFocusProxy(name);
    QLabel* fault = makeLabel("note");
    card->addWidget(fault, Qt::AlignHCenter);
    const QButtonGroup* faces =
        addFaces(*card, desk.theme, player ? player->face() : players::freeFace(profile));

    const auto check = [&profile, player, name, fault] {
        fault->setText(objectionTo(asName(name->text()), profile, player));
    };
    QPushButton* save = card->addStayingButton(PHRASE("Players", "Done"), [desk, player, name, faces, check] {
        if (!keepPlayer(desk, player, asName(name->text()), faces->checkedId()))
            check();
    });
    card->addButton(PHRASE("Round", "Cancel"));
    if (player && players::all(profile).size() > 1)
        card->addStayingButton(PHRASE("Players", "Remove…"),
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
        card->addStayingButton(PHRASE("Players", "Add a Player…"), [desk] { openEditor(desk, {}); });
    card->addButton(PHRASE("Stages", "Close"));
    desk.cards.open(card);
}

void addFace(Card& card, int face) {
    card.addPicture([face](QPainter& painter) { drawFace(painter, face, kPictureArea.center(), 86); }, 84);
}

} // namespace petka
