#include "app/shell/workshop/editor_screen.h"

#include "app/shell/workshop/editor_cards.h"
#include "app/shell/workshop/settings_card.h"
#include "app/shell/workshop/sharing.h"
#include "app/shell/workshop/wave_bar.h"
#include "common/game/rivals/shelving.h"
#include "common/input/keyboard.h"
#include "common/input/pad_keys.h"

namespace petka::workshop {

namespace {

constexpr qsizetype kLongestShownStageName = 28;

Text hintFor(Tool tool, const Text& brush) {
    switch (tool) {
    case Tool::Move: return PHRASE("Workshop", "Drag a thing to another place.");
    case Tool::Eraser: return PHRASE("Workshop", "Click or drag to erase.");
    case Tool::Rectangle:
        return [brush] { return PHRASE("Workshop", "%1. Drag from corner to corner.")().arg(brush()); };
    case Tool::Fill:
        return [brush] { return PHRASE("Workshop", "%1. Click an area to fill it.")().arg(brush()); };
    case Tool::Pencil: break;
    }
    return [brush] {
        return PHRASE("Workshop", "%1. Click or drag on the map, and then press Play.")().arg(brush());
    };
}

Text verdictOn(const Trial& trial) {
    const std::array grades{PHRASE("Workshop", "Easy!"), PHRASE("Workshop", "Just right!"),
                            PHRASE("Workshop", "Hard!"), PHRASE("Workshop", "Too hard for the robot!")};
    return [grade = grades.at(static_cast<std::size_t>(trial.difficulty())), skilled = trial.computerPasses,
            novice = trial.novicePasses] {
        return PHRASE("Workshop", "%1 In %2 tries it passed %3 as an expert and %4 as a beginner.")()
            .arg(grade())
            .arg(Trial::kTries)
            .arg(skilled)
            .arg(novice);
    };
}

} // namespace

EditorScreen::EditorScreen(std::unique_ptr<Workbench> bench, std::span<const GameInfo> games, Sound& sound,
                           CardStack& cards)
    : bench_(std::move(bench)), games_(games), sound_(sound), cards_(cards) {
    setObjectName("editor");
    setSpokenName(this, PHRASE("Hive", "Editor"));
    setBackdrop(drawPegboard);
    auto* column = makeLayout<QVBoxLayout>(sheet_, 0);
    column->addLayout(makeTopBar());
    auto* middle = makeLayout<QHBoxLayout>(nullptr, 3);
    middle->addLayout(makeToolBar());
    auto* centre = makeLayout<QVBoxLayout>(nullptr, 0, {0, 3, 0, 0});
    if (bench_->kit().mostWaves > 0)
        centre->addWidget(new WaveBar(*bench_));
    centre->addWidget(map_, 1);
    centre->addWidget(advice_);
    middle->addLayout(centre, 1);
    middle->addLayout(makePageBar());
    column->addLayout(middle, 1);
    column->addWidget(brushes_);
    setFocusProxy(map_);

    connect(brushes_, &BrushBar::chosen, this, &EditorScreen::followBrush);
    connect(bench_.get(), &Workbench::stepped, this, &EditorScreen::followHistory);
    connect(bench_.get(), &Workbench::painted, this,
            [this] { sound_.playVaried({{Timbre::Sine, 480, 660, 35, 0.1}}, 0); });
    connect(map_, &MapEditor::leaveRequested, this, [this] { tools_->checkedButton()->setFocus(); });
    connect(map_, &MapEditor::outOfDigits, this, [this] {
        advice_->remark(PHRASE("Workshop", "The map has room for only nine of these. Erase one first."),
                        Symbol::Cross);
    });
    connect(map_, &MapEditor::keysTakenUp, this, [this](bool onPad) {
        advice_->remark(
            onPad
                ? PHRASE("Workshop",
                         "A draws, X erases, Y undoes, LB and RB change the picture, and Start plays.")
                : PHRASE(
                      "Workshop",
                      "Space draws, Delete erases, Page Up and Page Down change the picture, and F5 plays."),
            Symbol::Bulb);
    });
    connect(advice_, &AdviceStrip::mendRequested, this, &EditorScreen::startMending);
    followBrush();
    followHistory();
}

// The widgets refer to the workbench, so they go first.
EditorScreen::~EditorScreen() {
    bench_->disconnect();
    delete sheet_;
}

void EditorScreen::arrange() {
    place(*sheet_, page().adjusted(6, 3, -6, -3));
}

void EditorScreen::chooseTool(Tool tool) {
    tools_->button(static_cast<int>(tool))->setChecked(true);
    map_->setTool(tool);
    advice_->setHint(hintFor(tool, brushes_->brush().name));
}

void EditorScreen::followBrush() {
    map_->setBrush(brushes_->brush());
    const auto tool = static_cast<Tool>(tools_->checkedId());
    chooseTool(tool == Tool::Rectangle || tool == Tool::Fill ? tool : Tool::Pencil);
}

void EditorScreen::followHistory() {
    computer_.cancel();
    const QWidget* focused = focusWidget();
    const QString name = QString::fromStdString(bench_->document().header.value("name"));
    const QString start = firstCharacters(name, kLongestShownStageName);
    name_->setText(start == name && !name.isEmpty() ? name : start + "…");
    name_->setShortcut({}); // An ampersand in the name would make one.
    undo_->setEnabled(bench_->canUndo());
    redo_->setEnabled(bench_->canRedo());
    if (focused != nullptr && !focused->isEnabledTo(this))
        map_->setFocus();
}

void EditorScreen::openSettings(Page page, const Text& title) {
    auto card = std::make_unique<SettingsCard>(*bench_, page, title, games_, sound_);
    if (!card->isEmpty()) {
        cards_.open(card.release());
    } else if (const Brush* brush = bench_->kit().brush(bench_->kit().wavesBrush)) {
        brushes_->choose(*brush);
        advice_->remark(
            PHRASE("Workshop", "Click in a room to give it waves of enemies. Then press Waves again."),
            Symbol::Burst);
    }
}

std::optional<Stage> EditorScreen::stageOrFault() {
    std::optional<Stage> stage = bench_->playableStage();
    if (!stage) {
        sound_.play({{Timbre::Sine, 220, 150, 180, 0.25}});
        auto* card =
            new Card("not-ready", PHRASE("Workshop", "The stage is not ready yet"), Card::kMedium - 60);
        if (const Brush* remedy = advice_->remedy())
            card->addPicture(bench_->kit().pictureOf(*remedy, bench_->document()), 90);
        card->addText(verbatim(advice_->words()));
        card->addButton(Symbol::Pencil, PHRASE("Workshop", "Fix It"), [this] { startMending(); });
        cards_.open(card);
    }
    return stage;
}

void EditorScreen::startMending() {
    if (const Brush* remedy = advice_->remedy())
        brushes_->choose(*remedy);
    const std::optional<StageError>& fault = bench_->fault();
    if (const std::optional<Document::Spot> spot = bench_->faultSpot(); fault && spot) {
        bench_->showLayer(spot->layer);
        if (spot->row >= 0)
            map_->reveal({std::max(0, fault->position().column - 1), spot->row});
    }
}

void EditorScreen::play() {
    computer_.cancel();
    if (const std::optional<Stage> stage = stageOrFault())
        emit tryRequested(*stage);
}

void EditorScreen::noteTry(const Trail& trail, const std::optional<Finish>& pass) {
    map_->showTrail(trail);
    if (pass) {
        pass_ = pass;
        advice_->remark(PHRASE("Workshop", "You have passed it, so it can go on the shelf."), Symbol::Tick);
    } else {
        advice_->remark({}, Symbol::Tick);
    }
}

void EditorScreen::askForName() {
    cards_.open(makeNameCard(
        QString::fromStdString(bench_->document().header.value("name")), [this](const std::string& name) {
            bench_->change([&name](Document& document) { document.header.setInAllLanguages("name", name); });
        }));
}

void EditorScreen::askComputer() {
    const std::optional<Stage> stage = stageOrFault();
    if (!stage)
        return;
    advice_->remark(PHRASE("Workshop", "The robot is playing your stage…"), Symbol::Robot);
    computer_.run([&rules = bench_->game().rules,
                   tried = *stage](const std::stop_token& stop) { return Trial::of(rules, tried, stop); },
                  [this](const Trial& trial) {
                      sound_.play(tune(Timbre::Bell, 659, {0, 7}, 90));
                      map_->showTrail(trial.trail);
                      advice_->remark(verdictOn(trial), Symbol::Robot);
                  });
}

// A new name or tune needs no new pass.
void EditorScreen::shelve() {
    const std::optional<Stage> stage = stageOrFault();
    if (!stage)
        return;
    const PlayerProfile& maker = bench_->maker();
    std::optional<Finish> pass = pass_;
    if (pass && family_shelf::idOf(*pass->launch.setup.stage) == family_shelf::idOf(*stage))
        pass->launch.setup.stage = std::make_shared<const Stage>(*stage);
    else
        pass.reset();
    const std::optional<family_shelf::Entry> known = family_shelf::find(maker.shared(), *stage);
    if (!pass && (!known || known->owner != maker)) {
        auto* card = new Card("pass-first", PHRASE("Workshop", "First pass it yourself"), Card::kMedium - 60);
        card->addPicture(bench_->kit().pictureOf(bench_->document()), 150);
        card->addText(
            PHRASE("Workshop", "Then it can go on the family’s shelf, and your run is the one to beat."));
        card->addButton(Symbol::Play, PHRASE("Stages", "Play"), [this] { play(); });
        card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
        cards_.open(card);
        return;
    }
    if (const auto entry = pass ? putOnShelf(maker, *pass) : family_shelf::add(maker, *stage))
        emit shelved(entry->id);
    else
        advice_->remark(shelfIsFull(), Symbol::Cross);
}

void EditorScreen::offerMore() {
    auto* card = new Card("more", bench_->game().title, Card::kNarrow);
    card->stackButtons();
    card->addButton(Symbol::Map, PHRASE("Workshop", "Start from a Copy…"), [this] {
        cards_.open(makeStartingCard(bench_->game(), bench_->maker(),
                                     [this](const Stage& stage) { emit copyRequested(stage); }));
    });
    card->addButton(Symbol::Copy, PHRASE("Hive", "Copy as Text"), [this] {
        if (const std::optional<Stage> stage = stageOrFault())
            copyStages({*stage}, cards_);
    });
    card->addButton(Symbol::Folder, PHRASE("Workshop", "Save as a File…"), [this] {
        if (const std::optional<Stage> stage = stageOrFault())
            saveStages({*stage}, cards_, bench_->maker().shared());
    });
    card->addButton(Symbol::Help, PHRASE("Help", "Help"), [this] { cards_.open(makeWorkshopHelpCard()); });
    card->addButton(Symbol::Back, PHRASE("Stages", "Close"));
    cards_.open(card);
}

bool EditorScreen::runShortcut(const QKeyEvent& event) {
    const QKeyCombination keys = shortcutByPosition(event).value_or(event.keyCombination());
    const std::optional<PadKey> pad = padKeyOf(event);
    const auto isPad = [&pad](PadButton button) { return pad && pad->button == button; };
    if (keys == (Qt::CTRL | Qt::Key_Z) || isPad(PadButton::Y))
        bench_->undo();
    else if (keys == (Qt::CTRL | Qt::Key_Y) || keys == (Qt::CTRL | Qt::SHIFT | Qt::Key_Z))
        bench_->redo();
    else if (event.key() == Qt::Key_PageUp || event.key() == Qt::Key_PageDown)
        brushes_->step(event.key() == Qt::Key_PageUp ? -1 : 1);
    else if (isPad(PadButton::Start))
        play();
    else
        return false;
    return true;
}

void EditorScreen::keyPressEvent(QKeyEvent* event) {
    if (!runShortcut(*event))
        FrontScreen::keyPressEvent(event);
}

} // namespace petka::workshop
