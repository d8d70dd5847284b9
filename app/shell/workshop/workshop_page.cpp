#include "app/shell/workshop/workshop_page.h"

#include "app/shell/workshop/editor_cards.h"
#include "app/shell/workshop/sharing.h"
#include "common/game/screens/stage_names.h"
#include "common/text/stage_files.h"

#include <QShortcut>

namespace petka::workshop {

WorkshopPage::WorkshopPage(std::span<const GameInfo> games, Services services)
    : games_(games), services_(std::move(services)) {
    setObjectName("workshop");
    screens_->addWidget(shelf_);
    connect(shelf_, &FrontScreen::backRequested, this, &WorkshopPage::homeRequested);
    connect(shelf_, &ShelfScreen::newStageRequested, this, &WorkshopPage::makeStage);
    connect(shelf_, &ShelfScreen::editRequested, this, &WorkshopPage::editItem);
    connect(shelf_, &ShelfScreen::playRequested, this, &WorkshopPage::playRequested);
    connect(shelf_, &ShelfScreen::openRequested, this, &WorkshopPage::openRequested);
    connect(cards_, &CardStack::changed, this, [this] {
        if (!cards_->empty())
            takeFocus();
        screens_->currentWidget()->setEnabled(cards_->empty());
        takeFocus();
    });
    auto* toggle = new QShortcut(Qt::Key_F5, this);
    toggle->setAutoRepeat(false);
    connect(toggle, &QShortcut::activated, this, [this] {
        if (tryForm() != nullptr)
            endTry();
        else if (editor() != nullptr)
            editor_->play();
    });
}

// The cards refer to the screens, so they go first.
WorkshopPage::~WorkshopPage() {
    hide();
    cards_->disconnect(this);
    cards_->closeAll();
    qDeleteAll(cards_->findChildren<Card*>(Qt::FindDirectChildrenOnly));
}

void WorkshopPage::turnTo(QWidget* screen) {
    cards_->closeAll();
    screens_->setCurrentWidget(screen);
    takeFocus();
}

void WorkshopPage::takeFocus() {
    if (!cards_->empty())
        cards_->top()->takeFocus();
    else if (RealTimeForm* form = tryForm())
        form->takeFocus();
    else if (auto* screen = qobject_cast<FrontScreen*>(screens_->currentWidget()))
        screen->takeFocus();
}

void WorkshopPage::showShelf(const QString& stage) {
    turnTo(shelf_);
    closeEditor();
    if (!stage.isEmpty())
        shelf_->showStage(stage, true);
}

void WorkshopPage::receive(const std::vector<Stage>& stages) {
    showShelf();
    shelf_->receive(stages);
}

void WorkshopPage::makeStage(const GameInfo& game) {
    if (game.kit == nullptr)
        emit ownEditorRequested(game, nullptr);
    else
        edit(game, *std::ranges::find(sampleStages(), game.id.toStdString(), &Stage::game));
}

// A maker's own stage keeps its name, and a copy of any other gets a new one.
void WorkshopPage::edit(const GameInfo& game, const Stage& stage) {
    if (game.kit == nullptr) {
        emit ownEditorRequested(game, &stage);
        return;
    }
    const bool keepsName =
        stage.name.contains("") &&
        (stage.author.empty() || stage.author == asFieldValue(services_.profile.name().toStdString()));
    openEditor(
        game, newRoundId(),
        copyOf(stage, keepsName ? QString::fromStdString(stage.name.at("")) : inventedStageName(newSeed())));
}

void WorkshopPage::editItem(const ShelfItem& item) {
    try {
        if (item.kind == ShelfItem::Kind::Draft)
            openEditor(*item.game, item.id, Document::of(item.text.toStdString()));
        else
            edit(*item.game, item.stage());
    } catch (const StageError& fault) {
        cards_->open(makeFaultCard(fault));
    }
}

void WorkshopPage::openEditor(const GameInfo& game, const QString& draft, Document document) {
    auto* screen =
        new EditorScreen(std::make_unique<Workbench>(game, services_.profile, draft, std::move(document)),
                         games_, services_.sound, *cards_);
    connect(screen, &FrontScreen::backRequested, this, [this] { showShelf(); });
    connect(screen, &EditorScreen::tryRequested, this, &WorkshopPage::startTry);
    connect(screen, &EditorScreen::copyRequested, this,
            [this, &game](const Stage& stage) { edit(game, stage); });
    connect(screen, &EditorScreen::shelved, this, &WorkshopPage::finishStage);
    screens_->addWidget(screen);
    turnTo(screen);
    closeEditor();
    editor_ = screen;
}

// The screens are deleted later, since one of them may be handling the current event.
void WorkshopPage::closeEditor() {
    for (QWidget* screen :
         std::initializer_list<QWidget*>{std::exchange(editor_, nullptr), std::exchange(try_, nullptr)})
        if (screen != nullptr)
            screen->deleteLater();
}

void WorkshopPage::startTry(const Stage& stage) {
    if (try_ == nullptr) {
        try_ = new TryScreen(editor_->bench().game(), services_.profile, services_.sound);
        screens_->addWidget(try_);
        connect(try_, &TryScreen::backRequested, this, &WorkshopPage::endTry);
        connect(&try_->form(), &GameForm::homeRequested, this, &WorkshopPage::homeRequested);
        connect(&try_->form(), &GameForm::noticeRaised, this, &WorkshopPage::noticeRaised);
        connect(&try_->form(), &GameForm::shelfRequested, this, &WorkshopPage::finishStage);
    }
    turnTo(try_);
    try_->start(stage);
}

void WorkshopPage::endTry() {
    editor_->noteTry(try_->trail(), try_->pass());
    try_->form().leavePlay();
    turnTo(editor_);
}

// If a relative has shelved the same stage first, the maker's draft stays.
void WorkshopPage::finishStage(const QString& id) {
    const Workbench& bench = editor_->bench();
    if (const auto entry = family_shelf::find(services_.profile.shared(), bench.game().id, id);
        entry && entry->owner == services_.profile)
        bench.discardDraft();
    services_.sound.play(tune(Timbre::Bell, 523, {0, 4, 7, 12, 16}, 80));
    showShelf(id);
}

void WorkshopPage::showHelp() {
    if (RealTimeForm* form = tryForm())
        form->showHelp();
    else
        cards_->open(makeWorkshopHelpCard());
}

} // namespace petka::workshop
