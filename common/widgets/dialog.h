#pragma once

#include "common/paint/theme.h"
#include "common/text/text.h"

#include <QBoxLayout>
#include <QDialog>
#include <QPushButton>
#include <QScrollArea>

namespace petka {

/// A dialog in a theme's colours: a band with its title and a close button, above a body. It keeps to the
/// zoom of its parent window and to the scale of text. Up and Down move the focus from field to field.
class Dialog : public QDialog {
public:
    Dialog(const Theme& theme, const Text& title, QWidget* window);

protected:
    const Theme& theme() const { return theme_; }
    QPushButton& closeButton() const { return *close_; }
    /// Puts `widget` in the band, before the close button.
    void addToBand(QWidget* widget) { band_->insertWidget(band_->count() - 1, widget); }
    void setBody(QWidget* body) { body_->addWidget(body); }

    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Theme theme_;
    QHBoxLayout* band_;
    QVBoxLayout* body_;
    QPushButton* close_ = new QPushButton;
};

/// Scales `dialog` to suit the size of `window`. Call it once the dialog has all its widgets.
void zoomDialog(QWidget& dialog, const QWidget& window);

/// Makes a rounded panel for a dialog's body, and returns its layout, whose parent widget is the panel.
QVBoxLayout* makePanel();

/// An area that scrolls up and down when its content is too tall, and keeps the focused widget in view.
class ScrollPane : public QScrollArea {
public:
    ScrollPane();

    /// Deletes the old content, and returns a new, empty widget in its place.
    QWidget* newContent();

protected:
    void keyPressEvent(QKeyEvent* event) override;
};

} // namespace petka
