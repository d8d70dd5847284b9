#pragma once

#include <QKeyEvent>
#include <QPointer>
#include <QWidget>
#include <QWindow>

#include <memory>

namespace petka {

/// Corrects key and mouse events for the whole application, before any widget or shortcut sees them.
///
/// X11 repeats a held key as a release and a press with one timestamp. Qt marks the pair as a repeat only if
/// the press has arrived by the time that it handles the release, which on a busy machine it often has not.
///
/// While a screen reader listens, Qt's accessibility bridge holds each key back and then posts a copy with no
/// timestamp. This filter has to see the original, so it moves in front of the bridge.
///
/// The second click of a double click is dropped if it lands on another widget than the first. Otherwise a
/// double click on a button would also press whatever the first click has put in its place.
class InputFilter : public QObject {
public:
    explicit InputFilter(QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool filterKey(QWindow& window, QKeyEvent& event);
    bool filterRelease(QWindow& window, const QKeyEvent& event);
    bool filterPress(QWindow& window, QKeyEvent& event);
    void moveToFront();
    void deliverDoubtfulRelease();
    void deliver(QWindow& window, QKeyEvent& event);

    struct Release {
        quint32 scanCode = 0;
        quint64 timestamp = 0;
    };

    Release lastRelease_;
    /// A key release that is held back because the key is still down. An auto-repeat cancels it.
    std::unique_ptr<QKeyEvent> doubtfulRelease_;
    QPointer<QWindow> doubtfulWindow_;
    bool delivering_ = false;
    QPointer<QWidget> clicked_;
    bool clickedTheSameWidget_ = true;
};

} // namespace petka
