#pragma once

// Declares the library's classes, for a header that only names them. It includes nothing.

namespace updater {

class Delay;
class Frame;
class FrameSource;
class Handle;
class MemberScope;
class Rate;
class Receipt;
class Schedule;
class Scope;
class Script;
class Throttle;
class Updater;

struct Config;
struct Frames;
struct Priority;
struct Profiler;
struct Refresh;
struct Scheduled;
struct Stats;

template <class Event>
class InputQueue;
template <class T>
class Interpolated;
template <class Event>
struct Recorded;
template <class T = void>
class Signal;

} // namespace updater
