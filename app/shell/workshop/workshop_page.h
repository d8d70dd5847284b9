#pragma once

#include "app/shell/workshop/editor_screen.h"
#include "app/shell/workshop/shelf_screen.h"
#include "app/shell/workshop/try_screen.h"

#include <QStackedLayout>

namespace petka::workshop {

/// The workshop of one player. It shows the shelf, the editor, or a try of the stage that is being edited.
class WorkshopPage : public QWidget {
    Q_OBJECT

public:
    WorkshopPage(std::span<const GameInfo> games, Services services);
    ~WorkshopPage() override;
    Q_DISABLE_COPY_MOVE(WorkshopPage)

    /// Shows the shelf, at the card of the stage with this id unless that is empty.
    void showShelf(const QString& stage = {});
    /// Shows the card of a stage or a pack that has been pasted, dropped or opened.
    void receive(const std::vector<Stage>& stages);
    /// Opens the game's editor on a small stage that works.
    void makeStage(const GameInfo& game);
    /// Opens the game's editor on a copy of the stage. Throws StageError if no editor can show it.
    void edit(const GameInfo& game, const Stage& stage);
    void showHelp();

    CardStack& cards() const { return tryForm() != nullptr ? tryForm()->cards() : *cards_; }
    /// These two return null while the editor, or the try, is not on show.
    EditorScreen* editor() const { return screens_->currentWidget() == editor_ ? editor_ : nullptr; }
    RealTimeForm* tryForm() const {
        return try_ != nullptr && screens_->currentWidget() == try_ ? &try_->form() : nullptr;
    }

signals:
    void homeRequested();
    void noticeRaised(const petka::Text& words);
    void playRequested(const std::vector<petka::Stage>& stages);
    void openRequested(const QMimeData& content);
    /// Asks for the editor of a game that has its own, on this stage or, if it is null, on the player's
    /// draft.
    void ownEditorRequested(const petka::GameInfo& game, const petka::Stage* stage);

protected:
    void showEvent(QShowEvent* /*event*/) override { takeFocus(); }

private:
    void openEditor(const GameInfo& game, const QString& draft, Document document);
    void closeEditor();
    void editItem(const ShelfItem& item);
    void startTry(const Stage& stage);
    void endTry();
    void finishStage(const QString& id);
    void turnTo(QWidget* screen);
    void takeFocus();

    std::span<const GameInfo> games_;
    Services services_;
    QStackedLayout* screens_ = new QStackedLayout(this);
    CardStack* cards_ = new CardStack(kWorkshopTheme, [] { return false; }, this);
    ShelfScreen* shelf_ = new ShelfScreen(games_, services_, *cards_);
    EditorScreen* editor_ = nullptr;
    TryScreen* try_ = nullptr; ///< Null until the stage in the editor is first tried.
};

} // namespace petka::workshop
