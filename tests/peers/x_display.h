#pragma once

#include <QPoint>
#include <QSize>
#include <QString>

#include <memory>
#include <optional>
#include <vector>

namespace petka::peers {

/// Milliseconds on a steady clock.
double nowMs();

struct Pixels {
    QSize size;
    std::vector<std::uint32_t> rgb;
};

/// When the first and the last drawing of one frame reached the X server.
struct Frame {
    double firstMs;
    double lastMs;
};

/// Watches one window from outside through XDamage, and sends it input through XTest. Failures throw.
class XDisplay {
public:
    static constexpr double kLongestFrameMs = 12;

    explicit XDisplay(const QString& name);
    ~XDisplay();
    Q_DISABLE_COPY_MOVE(XDisplay)

    /// Waits for the window manager to take a window of this process.
    void watchWindowOf(qint64 processId);
    /// A frame ends after 2 ms without drawing, or after `longestMs`. Nothing if none begins by the deadline.
    std::optional<Frame> nextFrame(double deadlineMs, double longestMs = kLongestFrameMs);
    void wait(double ms);
    bool drawingIsPending() const;
    /// False while the window is not wholly on the screen.
    bool grab(Pixels& pixels);

    /// `chord` is X key names, such as "Control_L+n".
    void setKeys(const QString& chord, bool down);
    void click(QPoint inWindow);

private:
    struct Connection; // keeps Xlib's macros out of other files
    bool awaitEvent(int type, double deadlineMs);

    std::unique_ptr<Connection> x_;
};

} // namespace petka::peers
