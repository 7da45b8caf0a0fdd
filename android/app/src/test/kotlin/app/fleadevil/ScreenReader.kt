package app.fleadevil

import android.accessibilityservice.AccessibilityServiceInfo
import android.view.View
import android.view.ViewGroup
import android.view.accessibility.AccessibilityEvent
import android.view.accessibility.AccessibilityManager
import android.view.accessibility.AccessibilityNodeInfo
import org.junit.Assert.assertEquals
import org.junit.Assert.assertTrue
import org.robolectric.Shadows.shadowOf
import org.robolectric.util.ReflectionHelpers

val AccessibilityNodeInfo.words: String get() = (contentDescription ?: text ?: "").toString()

val AccessibilityNodeInfo.actionLabels: List<String> get() = actionList.mapNotNull { it.label?.toString() }

fun AccessibilityNodeInfo.andDescendants(): List<AccessibilityNodeInfo> =
    listOf(this) + (0 until childCount).mapNotNull(::getChild).flatMap { it.andDescendants() }

/** The window's tree, as an accessibility service is given it. It needs API 34. */
fun Phone.accessibilityTree(): AccessibilityNodeInfo =
    view.createAccessibilityNodeInfo().apply { setQueryFromAppProcessEnabled(view, true) }

/** Starts an accessibility service, which is a screen reader if it explores by touch. */
fun Phone.startService(exploresByTouch: Boolean) {
    shadowOf(application.getSystemService(AccessibilityManager::class.java)).run {
        setEnabledAccessibilityServiceList(listOf(AccessibilityServiceInfo()))
        setEnabled(true)
        setTouchExplorationEnabled(exploresByTouch)
    }
}

/** Stands in for TalkBack. It has Android's accessibility nodes, actions and events, and nothing else. */
class ScreenReader(private val phone: Phone) {
    /** What live regions and new panes have said since the last action. */
    val heard: MutableList<String> = ArrayList()

    /** The words of the stop that the last action moved the reader to. */
    var landedOn: String? = null
        private set

    fun launch(display: Display = Display()) {
        phone.startService(exploresByTouch = true)
        phone.launch(display)
        listen()
    }

    fun changeTo(display: Display) {
        phone.changeTo(display)
        listen()
    }

    fun stops(): List<AccessibilityNodeInfo> =
        phone.accessibilityTree().andDescendants().filter { it.isScreenReaderFocusable && it.isVisibleToUser }

    /** What swiping through the whole screen says. */
    fun readAll(): List<String> {
        val stops = stops()
        val first = (stops - stops.mapNotNull { it.traversalBefore }.toSet()).single()
        val order = generateSequence(first) { it.traversalBefore }.take(stops.size + 1).toList()
        assertEquals("swiping reaches every stop once", stops.toSet(), order.toSet())
        return order.map { it.words }
    }

    fun press(start: String) {
        val buttons = stops().filter { it.isClickable }
        val button = buttons.find { it.words == start } ?: buttons.singleOrNull { it.words.startsWith(start) }
        perform(
            button ?: throw AssertionError(
                "no $start in ${buttons.map {
                    it.words
                }}",
            ),
            AccessibilityNodeInfo.ACTION_CLICK,
        )
    }

    /** Chooses from the actions' menu. */
    fun choose(stop: AccessibilityNodeInfo, phrase: String) {
        val action = stop.actionList.find { it.label?.contains(phrase, ignoreCase = true) == true }
        perform(stop, action?.id ?: throw AssertionError("${stop.words} has no $phrase in ${stop.actionLabels}"))
    }

    fun wait(millis: Int) = repeat(millis / TICK) {
        phone.compose.mainClock.advanceTimeBy(TICK.toLong())
        phone.compose.waitForIdle()
    }

    private fun perform(stop: AccessibilityNodeInfo, action: Int) {
        heard.clear()
        landedOn = null
        assertTrue("${stop.words} refused an action", stop.performAction(action))
        phone.settle()
        wait(3 * TICK)
    }

    private fun listen() {
        val host = phone.activity.findViewById<ViewGroup>(android.R.id.content).getChildAt(0)
        host.accessibilityDelegate = object : View.AccessibilityDelegate() {
            override fun onRequestSendAccessibilityEvent(host: ViewGroup, child: View, event: AccessibilityEvent) =
                false.also { hear(child, event) }
        }
    }

    private fun hear(view: View, event: AccessibilityEvent) {
        // Only a service's own copy of an event can name its source.
        val id = (ReflectionHelpers.callInstanceMethod<Long>(event, "getSourceNodeId") shr 32).toInt()
        val source = view.accessibilityNodeProvider?.createAccessibilityNodeInfo(id) ?: return
        when (event.eventType) {
            AccessibilityEvent.TYPE_VIEW_FOCUSED -> {
                assertEquals("moving the reader cuts speech short", emptyList<String>(), heard)
                landedOn = source.words
            }

            AccessibilityEvent.TYPE_WINDOW_STATE_CHANGED -> source.paneTitle?.let { heard += it.toString() }

            AccessibilityEvent.TYPE_WINDOW_CONTENT_CHANGED -> {
                val isLive = source.liveRegion != View.ACCESSIBILITY_LIVE_REGION_NONE && source.isVisibleToUser
                if (isLive && source.words.isNotEmpty()) heard += source.words
            }
        }
    }

    private companion object {
        const val TICK = 125
    }
}
