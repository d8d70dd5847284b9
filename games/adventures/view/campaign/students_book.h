#pragma once

#include "common/paint/canvas.h"
#include "games/adventures/model/fight/fight.h"

namespace petka::adventures {

inline constexpr double kStudentsBookReach = 112;

/// Draws the student's book, open at its last page, with up to three signatures. A fraction is one being
/// written.
void drawStudentsBook(QPainter& painter, double signatures);

/// Shows each member of the committee signing the student's book once convinced. The book comes forward at
/// the win.
class Signing {
public:
    void advance(double seconds, const Fight& fight, bool won);
    /// Paints in the coordinates of the screen.
    void paint(Canvas& canvas) const;

private:
    bool convened_ = false;
    bool memberOnLeft_ = false;
    double signatures_ = 0;
    double forward_ = 0; ///< How far the book has come forward, from 0 to 1.
};

} // namespace petka::adventures
