#pragma once

#include <QMenuBar>
#include <QTimer>

#include <memory>

namespace petka {

/// A menu bar that can be tucked away, for the full screen. Alt, `open` or the pointer at the top edge then
/// calls it, and it lies over the page, which does not move. It has no height rather than being hidden, since
/// a hidden bar's shortcuts do not work.
class MenuBar : public QMenuBar {
public:
    MenuBar();

    /// The height in Qt's own style, known without loading the font. Another style may need more.
    static int heightFor(const QFont& font);

    void setTucked(bool tucked);
    /// Opens the first menu.
    void open();

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    class Watcher;

    bool isTucked() const { return watcher_ != nullptr; }
    void watch(const QObject* watched, const QEvent& event);
    void setCalled(bool called);
    void followPointer(int y);
    void leaveIfUnused();

    /// There is one while the bar is tucked. QMenuBar installs and removes itself as a filter, so it cannot
    /// be its own.
    std::unique_ptr<QObject> watcher_;
    bool called_ = false;
    bool altHeld_ = false;
    bool pointerOnIt_ = false;
    /// The pointer has to rest at the edge, since in play it often brushes it.
    QTimer rest_{this};
};

} // namespace petka
