// The card of a stage on the shelf, with its records and what can be done with it.

#include "app/shell/workshop/editor_cards.h"
#include "app/shell/workshop/sharing.h"
#include "app/shell/workshop/shelf_screen.h"
#include "common/game/rivals/shelving.h"
#include "common/game/screens/score_table.h"
#include "common/storage/players.h"
#include "common/storage/stage_drafts.h"
#include "common/text/stage_files.h"
#include "common/widgets/question_card.h"

namespace petka::workshop {

namespace {

constexpr std::size_t kRecordsOnCard = 5;

} // namespace

void ShelfScreen::addRecords(QBoxLayout& column, const ShelfItem& item) const {
    Profile& profile = services_.profile.shared();
    try {
        const Stage stage = item.stage();
        if (item.game->kit != nullptr)
            column.addWidget(makeParagraph(
                item.game->describeSetup(item.game->rules.setupOfEvent(stage, 0)).mode.detail, "heading"));
        if (!item.entry)
            return;
        profile.flush(); // The latest replay may be waiting to be written.
        const std::vector<ScoreRow> rows =
            bestRows(kRecordsOnCard, describerOnShelf(*item.game, stage), item.entry->records(), profile, {});
        column.addWidget(makeParagraph(rows.empty() ? PHRASE("Workshop", "Nobody has a record here yet.")
                                                    : PHRASE("Records", "Best results"),
                                       "note"));
        column.addWidget(makeScoreTable(rows, kWorkshopTheme, services_.replays));
    } catch (const StageError& fault) {
        column.addWidget(makeParagraph(faultText(fault)));
    }
}

void ShelfScreen::openCard(const ShelfItem& item) {
    const Exhibit exhibit = item.exhibit(services_.profile, {});
    auto* card = new Card("stage", [name = exhibit.name] { return fittedName(name()); }, Card::kWide);
    auto* picture = new PictureView(exhibit.picture, 171);
    picture->setFixedWidth(304);
    auto* left = makeLayout<QVBoxLayout>(nullptr, 4);
    left->addWidget(picture);
    left->addWidget(makeParagraph(
        [&game = *item.game, note = exhibit.note] {
            return note().isEmpty() ? game.title() : game.title() + "  ·  " + isolated(fittedName(note()));
        },
        "note"));
    auto* right = makeLayout<QVBoxLayout>(nullptr, 4);
    right->addStretch();
    addRecords(*right, item);
    right->addStretch();
    auto* row = makeLayout<QHBoxLayout>(nullptr, 16);
    row->addLayout(left);
    row->addLayout(right, 1);
    card->addLayout(row);

    const auto addWithStage = [&](Symbol symbol, const Text& words,
                                  const std::function<void(const std::vector<Stage>&)>& use) {
        card->addStayingButton(symbol, words, [this, item, use] { withStages({item}, use); });
    };
    const bool isDraft = item.kind == ShelfItem::Kind::Draft;
    if (!isDraft)
        addWithStage(Symbol::Play, PHRASE("Stages", "Play"),
                     [this](const auto& stages) { emit playRequested(stages); });
    if (item.kind == ShelfItem::Kind::Received)
        addKeepButton(*card, {item.stage()});
    card->addButton(Symbol::Pencil, isDraft ? PHRASE("Hive", "Edit") : PHRASE("Workshop", "Edit a Copy"),
                    [this, item] { emit editRequested(item); });
    if (item.entry || item.kind == ShelfItem::Kind::Sample) {
        addWithStage(Symbol::Copy, PHRASE("Hive", "Copy as Text"),
                     [this](const auto& stages) { copyStages(stages, cards_); });
        addWithStage(Symbol::Folder, PHRASE("Workshop", "Save as a File…"),
                     [this](const auto& stages) { saveStages(stages, cards_, services_.profile.shared()); });
    }
    const bool isOwn = item.entry && item.entry->owner == services_.profile;
    if (isOwn)
        addWithStage(Symbol::Dice, PHRASE("Workshop", "Another Name"),
                     [this](const auto& stages) { rename(stages.front()); });
    if (isDraft || isOwn)
        card->addStayingButton(Symbol::Bin, PHRASE("Workshop", "Delete"),
                               [this, item] { askToDelete(item); });
    card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
    card->stackButtons(3);
    cards_.open(card);
}

void ShelfScreen::receive(const std::vector<Stage>& stages) {
    std::vector<ShelfItem> items;
    items.reserve(stages.size());
    for (const Stage& stage : stages)
        items.push_back(ShelfItem::of(ShelfItem::Kind::Received, stage, games_));
    if (items.size() == 1) {
        if (family_shelf::find(services_.profile.shared(), stages.front()))
            showStage(items.front().id, true);
        else
            openCard(items.front());
        return;
    }
    auto* card = new Card("received", PHRASE("Workshop", "Pack"), Card::kWide + 20);
    auto* gallery = new Gallery;
    gallery->setFixedHeight(320);
    gallery->display(static_cast<int>(items.size()),
                     [this, items](int index) { return items[index].exhibit(services_.profile, {}); });
    connect(gallery, &Gallery::chosen, this, [this, items](int index) { openCard(items[index]); });
    card->addWidget(gallery);
    card->addButton(Symbol::Play, PHRASE("Stages", "Play"), [this, stages] { emit playRequested(stages); });
    addKeepButton(*card, stages);
    card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
    cards_.open(card);
}

// A stage of the family's own gets onto the shelf only by a pass.
void ShelfScreen::addKeepButton(Card& card, std::vector<Stage> stages) {
    std::erase_if(stages, [this](const Stage& stage) {
        return stage.author.empty() ||
               players::named(services_.profile.shared(), QString::fromStdString(stage.author));
    });
    if (stages.empty())
        return;
    card.addButton(Symbol::Shelf, PHRASE("Workshop", "Put on the Shelf"), [this, stages] {
        const bool allFit = std::ranges::all_of(stages, [this](const Stage& stage) {
            return family_shelf::add(services_.profile, stage).has_value();
        });
        cards_.closeAll();
        showStage(family_shelf::idOf(stages.back()), false);
        if (!allFit)
            tell(cards_, PHRASE("Workshop", "The Shelf"), shelfIsFull());
    });
}

void ShelfScreen::rename(const Stage& stage) {
    cards_.open(makeNameCard(inCurrentLanguage(stage.name)(), [this, stage](const std::string& name) {
        family_shelf::add(services_.profile, withField(stage, "name", name));
        cards_.closeAll();
        showStage(family_shelf::idOf(stage), true);
    }));
}

void ShelfScreen::askToDelete(const ShelfItem& item) {
    const auto remove = [this, item] {
        if (item.entry) {
            family_shelf::remove(*item.entry);
        } else {
            services_.profile.shared().backUp(Backup::Reason::RemovingLevel);
            stage_drafts::discard(services_.profile, item.id);
        }
        deleted_.push_back(item);
        cards_.closeAll();
        refresh();
    };
    cards_.open(makeQuestionCard(
        PHRASE("Workshop", "Delete this stage?"),
        PHRASE("Workshop", "You can bring it back until you leave the workshop, and later with Restore."),
        PHRASE("Workshop", "Delete"), remove,
        [&](Card& card) { card.addPicture(item.exhibit(services_.profile, {}).picture, 140); }));
}

void ShelfScreen::undelete() {
    const ShelfItem item = deleted_.back();
    deleted_.pop_back();
    if (item.entry)
        family_shelf::putBack(*item.entry);
    else
        stage_drafts::keep(services_.profile, item.id, item.text);
    showStage(item.id, false);
}

} // namespace petka::workshop
