#include "app/shell/workshop/editor_cards.h"

#include "app/shell/workshop/gallery.h"
#include "common/game/screens/stage_names.h"
#include "common/text/stage_files.h"

namespace petka::workshop {

namespace {

QLayout* makeHelpStep(Symbol symbol, const Text& heading, const Text& words) {
    auto* column = makeLayout<QVBoxLayout>(nullptr, 3);
    column->addWidget(new PictureView(iconOf(symbol), 110));
    column->addWidget(makeParagraph(heading, "heading"));
    column->addWidget(makeParagraph(words, "small"));
    column->addStretch();
    return column;
}

} // namespace

Card* makeNameCard(const QString& name, const std::function<void(const std::string&)>& rename) {
    auto* card = new Card("name", PHRASE("Workshop", "The stage’s name"), Card::kMedium - 60);
    auto* field = new QLineEdit(name);
    field->setMaxLength(kLongestNameCharacters);
    field->selectAll();
    setSpokenName(field, PHRASE("Workshop", "The stage’s name"));
    card->addWidget(field);
    card->setFocusProxy(field);
    card->addButton(Symbol::Tick, PHRASE("Workshop", "Done"), [rename, field] {
        if (const std::string typed =
                asFieldValue(asName(field->text(), kLongestNameCharacters).toStdString());
            !typed.empty())
            rename(typed);
    });
    card->addStayingButton(
        Symbol::Dice, PHRASE("Workshop", "Another Name"),
        [field, seed = newSeed()]() mutable { field->setText(inventedStageName(++seed)); });
    return card;
}

Card* makeStartingCard(const GameInfo& game, const PlayerProfile& player,
                       const std::function<void(const Stage&)>& start) {
    std::vector<std::pair<const Stage*, Text>> stages;
    const auto addOfGame = [&](std::span<const Stage> all, const Text& note) {
        for (const Stage& stage : all)
            if (stage.game == game.id.toStdString())
                stages.emplace_back(&stage, note);
    };
    addOfGame(sampleStages(), PHRASE("Workshop", "Sample"));
    const MarkSheet marks = game.marks(player.values());
    for (int index = 0; index < marks.size(); ++index)
        if (marks.mark(index) != kNoMark)
            stages.emplace_back(game.campaign.stages[index].file, game.campaign.title);
    addOfGame(builtInEvents(), PHRASE("Cup", "Family Cup"));

    auto* card = new Card("starting", PHRASE("Workshop", "Start from a copy"), Card::kWide + 20);
    auto* gallery = new Gallery;
    gallery->setFixedHeight(320);
    gallery->display(static_cast<int>(stages.size()), [&game, stages](int index) {
        Exhibit exhibit = exhibitOf(game, stages[index].first->text);
        exhibit.id = QString::fromStdString(stages[index].first->key);
        exhibit.note = stages[index].second;
        return exhibit;
    });
    QObject::connect(gallery, &Gallery::chosen, card, [card, stages, start](int index) {
        emit card->closeRequested();
        start(*stages[index].first);
    });
    card->addWidget(gallery);
    card->addText(
        PHRASE("Workshop",
               "Every stage that you pass in the campaign is added here. Your drafts wait on the shelf."),
        "note");
    card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
    return card;
}

Card* makeWorkshopHelpCard() {
    auto* card = new Card("help", PHRASE("Workshop", "Workshop"), Card::kWide + 20);
    auto* steps = makeLayout<QHBoxLayout>(nullptr, 16);
    steps->addLayout(
        makeHelpStep(
            Symbol::Pencil, PHRASE("Workshop", "Draw"),
            PHRASE(
                "Workshop",
                "Pick a picture under the map, and draw. The right mouse button erases. Every stroke is saved, and can be undone.")),
        1);
    steps->addLayout(
        makeHelpStep(
            Symbol::Play, PHRASE("Workshop", "Pass it"),
            PHRASE(
                "Workshop",
                "Play, or F5, starts your stage, and F5 brings you back. The robot tries it too, and says how hard it is.")),
        1);
    steps->addLayout(
        makeHelpStep(
            Symbol::Shelf, PHRASE("Workshop", "Share it"),
            PHRASE(
                "Workshop",
                "A stage that you have passed can go on the shelf. The family then sees it, and tries to beat your run.")),
        1);
    card->addLayout(steps);
    card->addText(
        PHRASE(
            "Workshop",
            "Keys: the arrows move, Space draws, Delete erases, and Page Up and Page Down change the picture. On a gamepad: A draws, X erases, Y undoes, LB and RB change the picture, and Start plays."),
        "note");
    card->addButton(Symbol::Tick, PHRASE("Stages", "Close"));
    return card;
}

} // namespace petka::workshop
