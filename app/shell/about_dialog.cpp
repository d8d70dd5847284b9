#include "app/shell/about_dialog.h"

#include "app/shell/catalog.h"
#include "app/shell/home/logo.h"

#include <QScrollBar>

namespace petka {
namespace {

/// Lays out a picture of this size, beside a heading in the text style `role` above a paragraph.
QLayout* makeIllustratedText(Picture picture, QSize size, Text heading, const char* role, Text words) {
    constexpr int kPictureColumn = 96;
    auto* view = new PictureView(std::move(picture), size.height());
    view->setFixedWidth(size.width());
    auto* text = makeLayout<QVBoxLayout>(nullptr, 0);
    text->addStretch();
    for (QLabel* label : {makeParagraph(std::move(heading), role), makeParagraph(std::move(words), "note")}) {
        label->setAlignment(Qt::AlignLeft);
        text->addWidget(label);
    }
    text->addStretch();
    const int inset = (kPictureColumn - size.width()) / 2;
    auto* row = makeLayout<QHBoxLayout>(nullptr, 14 + inset, {inset, 0, 0, 0});
    row->addWidget(view);
    row->addLayout(text, 1);
    return row;
}

} // namespace

AboutDialog::AboutDialog(QWidget* parent) : Dialog(homeTheme(), [] { return tr("About Petka"); }, parent) {
    auto* lines = makeLayout<QVBoxLayout>(pane_->newContent(), 8);
    lines->addLayout(makeIllustratedText(
        [](QPainter& painter) { drawLogo(painter, {70, 0, 180, 180}); }, {80, 80},
        [] { return tr("Petka %1").arg(PETKA_VERSION); }, "title",
        [] {
            return tr(
                "A five is the top school mark. Petka remakes five games that students wrote for their courses. "
                "The ideas are theirs; the code, art, sounds and levels are new.");
        }));
    for (const GameInfo& game : catalog())
        lines->addLayout(makeIllustratedText(game.poster, {96, 54}, game.title, "heading", game.credit));
    QVBoxLayout* panel = makePanel();
    panel->addWidget(pane_);
    setBody(panel->parentWidget());
    closeButton().installEventFilter(this);
}

// The close button is the only widget that takes the focus, so the keys that it has no use for scroll the
// text.
bool AboutDialog::eventFilter(QObject* watched, QEvent* event) {
    if (watched != &closeButton() || event->type() != QEvent::KeyPress)
        return Dialog::eventFilter(watched, event);
    const int key = static_cast<QKeyEvent*>(event)->key();
    const bool down = key == Qt::Key_Down || key == Qt::Key_PageDown;
    if (!down && key != Qt::Key_Up && key != Qt::Key_PageUp)
        return false;
    QScrollBar& bar = *pane_->verticalScrollBar();
    bar.setValue(bar.value() + (down ? 1 : -1) * bar.pageStep() / 3);
    return true;
}

} // namespace petka
