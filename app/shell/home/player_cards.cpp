#include "app/shell/home/player_cards.h"

#include "common/storage/players.h"
#include "common/widgets/question_card.h"
#include "common/widgets/tile.h"

#include <QButtonGroup>
#include <QLineEdit>

namespace petka {
namespace {

struct PlayerWords {
    Q_DECLARE_TR_FUNCTIONS(Players)
};

/// "Player 2", so that a player can be added with the mouse alone.
QString freeName(Profile& profile) {
    for (auto number = profile.household().players.size() + 1;; ++number)
        if (const QString name = PlayerWords::tr("Player %1").arg(number); !players::named(profile, name))
            return name;
}

QButtonGroup* addFaces(Card& card, const Theme& theme, int chosen) {
    constexpr int kFacesInRow = 6;
    auto* group = new QButtonGroup(&card);
    auto* grid = new QGridLayout;
    grid->setSpacing(2);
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

void addPlayer(const PlayerDesk& desk, const QString& name, int face) {
    desk.switchTo(players::add(desk.current.shared(), name, face));
    desk.cards.closeAll();
}

/// With no `player` it adds one.
void openEditor(const PlayerDesk& desk, const std::optional<PlayerProfile>& player) {
    Profile& profile = desk.current.shared();
    auto* card =
        new Card("player", player ? PHRASE("Players", "Name and Face") : PHRASE("Players", "A New Player"),
                 Card::kNarrow + 80);
    auto* name = new QLineEdit(player ? player->name() : freeName(profile));
    name->setMaxLength(kLongestName);
    name->selectAll();
    setSpokenName(name, PHRASE("Players", "Name:"));
    auto* nameRow = new QHBoxLayout;
    nameRow->setSpacing(8);
    nameRow->addWidget(captioned(makeLabel(), PHRASE("Players", "Name:")));
    nameRow->addWidget(name);
    card->addLayout(nameRow);
    card->setFocusProxy(name);
    QLabel* fault = makeLabel("note");
    card->addWidget(fault, Qt::AlignHCenter);
    const QButtonGroup* faces =
        addFaces(*card, desk.theme, player ? player->face() : players::freeFace(profile));

    QPushButton* save = card->addStayingButton(PHRASE("Players", "Done"), [desk, player, name, faces] {
        if (!player) {
            addPlayer(desk, asName(name->text()), faces->checkedId());
            return;
        }
        players::rename(*player, asName(name->text()));
        player->set(kFaceSetting, faces->checkedId());
        desk.cards.close("player");
        offerPlayers(desk);
    });
    card->addButton(PHRASE("Round", "Cancel"));

    // A first player who has never had a name may go on without one.
    const auto check = [&profile, player, name, fault, save] {
        const QString typed = asName(name->text());
        const std::optional<PlayerProfile> holder = players::named(profile, typed);
        const bool unchanged = player && holder == player;
        save->setEnabled(unchanged || (!typed.isEmpty() && !holder));
        if (save->isEnabled())
            fault->clear();
        else
            fault->setText(typed.isEmpty() ? PlayerWords::tr("Type a name.")
                                           : PlayerWords::tr("Another player has this name."));
    };
    QObject::connect(name, &QLineEdit::textChanged, card, check);
    whenTranslated(card, check);
    desk.cards.open(card);
}

void askToRemove(const PlayerDesk& desk, const PlayerProfile& player) {
    desk.cards.open(makeQuestionCard(
        PHRASE("Players", "Remove this player?"),
        [player] {
            return fittedName(shownName(player.name())) + "\n\n" +
                   PlayerWords::tr(
                       "Their marks, unfinished games and settings will be erased for good. Their records stay in the record book.");
        },
        PHRASE("Players", "Remove"),
        [desk, player] {
            players::remove(player);
            offerPlayers(desk);
        }));
}

} // namespace

void offerPlayers(const PlayerDesk& desk) {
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

        int column = 1;
        const auto addAction = [&](Text text, const std::function<void()>& action) {
            auto* button = captioned(new Pill(desk.theme, {}), std::move(text));
            button->setAccessibleDescription(shownName(player.name()));
            QObject::connect(button, &QAbstractButton::clicked, card, action);
            grid->addWidget(button, row, column++);
        };
        addAction(PHRASE("Players", "Change…"), [desk, player] { openEditor(desk, player); });
        if (all.size() > 1)
            addAction(PHRASE("Players", "Remove…"), [desk, player] { askToRemove(desk, player); });
        ++row;
    }
    if (all.size() < players::kMost)
        card->addStayingButton(PHRASE("Players", "Add a Player…"), [desk] { openEditor(desk, {}); });
    card->addButton(PHRASE("Stages", "Close"));
    desk.cards.open(card);
}

} // namespace petka
