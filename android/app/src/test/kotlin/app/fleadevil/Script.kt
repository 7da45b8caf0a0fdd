package app.fleadevil

import java.io.File

/** One of the scripts in `tests/scripts`. Each starts from a fresh install. */
class Script(private val name: String) {
    private val lines: List<String> = File(System.getProperty("fleadevil.scripts"), name).readLines()

    fun play(
        phone: Phone,
        tap: (tag: String) -> Unit = phone::tap,
        shot: (picture: String) -> Unit = {},
        interrupt: () -> Unit = {},
    ) {
        lines.map(String::trim).forEachIndexed { index, line ->
            if (line.isEmpty() || line.startsWith("#")) return@forEachIndexed
            val argument: String = line.substringAfter(' ')
            try {
                when (line.substringBefore(' ')) {
                    "tap" -> tap(argument)
                    "see" -> phone.assertShows(argument)
                    "shot" -> shot(argument)
                    "interrupt" -> interrupt()
                    else -> throw AssertionError("there is no such step")
                }
            } catch (failure: AssertionError) {
                throw AssertionError("$name, line ${index + 1} ($line): ${failure.message}", failure)
            }
        }
    }
}
