#include "games/adventures/view/semester/semester_cards.h"

#include "common/game/cards/start_card.h"
#include "common/game/second_player.h"
#include "common/storage/progress.h"
#include "common/widgets/tile.h"
#include "games/adventures/view/campaign/preparation.h"
#include "games/adventures/view/semester/boon_tiles.h"
#include "games/adventures/view/semester/semester_words.h"

#include <QRegularExpressionValidator>

namespace petka::adventures {
namespace {

/// How many terms below the hardest open one the player has chosen, so that a win moves the choice on.
const NumberSetting kTermsBelowOpen{"adventures/termsBelowOpen", 0, 0, kTerms - 1};

/// The notebook and the won terms are kept as statistics, which an import of progress merges.
NumberSetting counter(const std::string& name) {
    return progress::total("adventures", QString::fromStdString(name));
}

NumberSetting foundCounter(const Boon& boon) {
    return counter("found-" + boon.id);
}

void addTermChoice(const GameForm& form, Card& card) {
    const PlayerProfile& player = form.profile();
    auto* easier = new Pill(form.info().theme, {}, Symbol::Previous);
    auto* harder = new Pill(form.info().theme, {}, Symbol::Next);
    setSpokenName(easier, PHRASE("Adventures", "An easier term"));
    setSpokenName(harder, PHRASE("Adventures", "A harder term"));
    easier->setObjectName("easier");
    harder->setObjectName("harder");
    QLabel* name = makeLabel("heading");
    name->setAlignment(Qt::AlignCenter);
    auto* row = new QHBoxLayout;
    row->addWidget(easier);
    row->addWidget(name, 1);
    row->addWidget(harder);
    card.addLayout(row);
    QLabel* rule = card.addText(verbatim({}));
    rule->setMinimumHeight(46); // so that the card keeps its size as the text changes
    const auto display = [=] {
        const int term = chosenTerm(player);
        name->setText(termName(term) + QString(" / %1").arg(kTerms));
        rule->setText(ruleOf(term)() +
                      (term > 2 ? '\n' + PHRASE("Adventures", "The rules of the earlier terms hold too.")()
                                : QString()));
        harder->setSymbol(term < openTerm(player) || term == kTerms ? Symbol::Next : Symbol::Lock);
    };
    whenTranslated(rule, display);
    for (const auto& [button, change] : {std::pair{easier, -1}, {harder, 1}})
        QObject::connect(button, &QAbstractButton::clicked, button, [player, display, step = change] {
            player.set(kTermsBelowOpen,
                       openTerm(player) - std::clamp(chosenTerm(player) + step, 1, openTerm(player)));
            display();
        });
}

QLineEdit* addSeedField(const GameForm& form, Card& card) {
    auto* field = new QLineEdit;
    field->setObjectName("seed");
    // Up to 19 digits always fit a Seed. Spaces may come along when a seed is pasted.
    field->setValidator(new QRegularExpressionValidator(QRegularExpression(" *([0-9] *){0,19}"), field));
    setSpokenName(field, PHRASE("Adventures", "Seed"));
    whenTranslated(field, [field] { field->setPlaceholderText(PHRASE("Adventures", "A new one")()); });
    auto* row = new QHBoxLayout;
    row->addWidget(captioned(makeLabel(), PHRASE("Adventures", "Seed")));
    row->addWidget(field, 1);
    if (const QString last = form.profile().shared().get(kLastSemesterSeed); !last.isEmpty()) {
        auto* again = new Pill(form.info().theme, PHRASE("Adventures", "The Last One"), Symbol::Again);
        again->setObjectName("last-seed");
        QObject::connect(again, &QAbstractButton::clicked, field,
                         [field, last] { field->setText(field->text() == last ? QString() : last); });
        row->addWidget(again);
    }
    card.addLayout(row);
    card.addText(PHRASE("Adventures", "The same seed gives everyone the same rooms and doors."), "note");
    return field;
}

} // namespace

int openTerm(const PlayerProfile& player) {
    int term = kTerms;
    while (term > 1 && player.get(counter(Semester::wonTotal(term - 1))) == 0)
        --term;
    return term;
}

int chosenTerm(const PlayerProfile& player) {
    return std::max(1, openTerm(player) - player.get(kTermsBelowOpen));
}

void noteFind(const PlayerProfile& player, const Boon& boon) {
    player.set(foundCounter(boon), 1);
}

void openSemesterCard(GameForm& form) {
    const ModeInfo& mode = *form.info().mode(QString::fromUtf8(kSemester.id));
    auto* card = new Card("start", mode.title, Card::kMedium);
    card->addText(mode.detail, "note");
    addTermChoice(form, *card);
    const QLineEdit* field = addSeedField(form, *card);
    addPartnerChoice(form, *card);
    card->setFocusProxy(
        card->addStayingButton(Symbol::Play, PHRASE("Round", "Start Game"), [&form, &mode, field] {
            const QString digits = field->text().remove(' ');
            form.start(
                {.setup = form.info().setupOf(
                     mode.id, digits.isEmpty() ? std::nullopt : std::optional<Seed>(digits.toULongLong())),
                 .origin = Launch::Origin::Menu});
        }));
    card->addStayingButton(Symbol::Book, PHRASE("Adventures", "Notebook"), [&form] { openNotebook(form); });
    addCancel(form, *card);
    form.cards().open(card);
}

void openNotebook(GameForm& form) {
    std::vector<std::vector<ShownBoon>> groups;
    QStringList counts;
    for (const std::span<const Boon* const> boons : {allBoons(), allCombinations()}) {
        std::vector<ShownBoon>& group = groups.emplace_back();
        for (const Boon* boon : boons)
            group.push_back({boon, std::min(1, form.profile().get(foundCounter(*boon)))});
        counts << QString("%1 / %2").arg(std::ranges::count(group, 1, &ShownBoon::level)).arg(group.size());
    }
    auto* card = new Card("notebook", PHRASE("Adventures", "Notebook"), Card::kWide);
    card->addText(
        [counts] {
            return PHRASE("Adventures", "Upgrades: %1  ·  Combinations: %2")().arg(counts.first(),
                                                                                   counts.last());
        },
        "note");
    addBoonTiles(*card, form.info().theme, groups, 11);
    card->addButton(Symbol::Tick, PHRASE("Stages", "Close"));
    form.cards().open(card);
}

void describeSemester(const Semester& semester, const Theme& theme, Card& pause) {
    pause.addText(
        [order = semester.order()] {
            return QStringList{termName(order.term), placeOf(order),
                               PHRASE("Adventures", "Seed")() + ' ' + QString::number(order.seed)}
                .join("  ·  ");
        },
        "note");
    std::vector<ShownBoon> held;
    for (const Build::Slot& slot : semester.build().held())
        held.push_back({slot.boon, slot.level});
    for (const Boon* combination : semester.build().combinations())
        held.push_back({combination});
    if (!held.empty())
        addBoonTiles(pause, theme, {held}, 7);
}

} // namespace petka::adventures
